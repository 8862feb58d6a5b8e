import { createHash } from 'node:crypto';
import { afterAll, beforeAll, describe } from 'vitest';
import { describeWith, scratch } from '../support/weir.js';
import { POSTGRES, startPostgres } from './postgres.js';
import { POLICY, type Served, serve } from './service.js';

export const BILLING = 'made-up-token-of-billing';
export const DANA = 'made-up-token-of-dana';

const sha256 = (token: string) => createHash('sha256').update(token).digest('hex');
const TOKENS = `version: 1
agents:
  billing: { sha256: ${sha256(BILLING)} }
reviewers:
  dana: { sha256: ${sha256(DANA)} }
`;

/** Agents talk to `agents`, and reviewers to `reviewers`. On PostgreSQL those are two replicas. */
export interface Stack {
  agents: Served;
  reviewers: Served;
  name: 'files' | 'postgres';
}

/** The same suite on files, and on PostgreSQL with two replicas. */
export function onBothStores(suite: (stack: Stack) => void, policy = POLICY) {
  const start = (...args: string[]) =>
    serve(['--tokens', `${scratch({ 'tokens.yaml': TOKENS })}/tokens.yaml`, ...args], { policy });
  describe('on files', () => {
    const stack = { name: 'files' } as Stack;
    beforeAll(async () => {
      stack.agents = await start();
      stack.reviewers = stack.agents;
      return () => stack.agents.stop('SIGKILL');
    });
    suite(stack);
  });
  describeWith(POSTGRES, 'on PostgreSQL with two replicas', () => {
    const stack = { name: 'postgres' } as Stack;
    let cluster: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => {
      cluster = await startPostgres();
      const url = await cluster.database();
      [stack.agents, stack.reviewers] = await Promise.all([start('--store', url), start('--store', url)]);
    });
    afterAll(async () => {
      await Promise.all([stack.agents?.stop('SIGKILL'), stack.reviewers?.stop('SIGKILL')]);
      await cluster.stop();
    });
    suite(stack);
  });
}

const attributesOf = (values: Record<string, string>) =>
  Object.entries(values).map(([key, stringValue]) => ({ key, value: { stringValue } }));

/** An OTLP request with a span for each call of one conversation. */
export function spansOf(conversation: string, calls: [tool: string, args: object, result: string][]) {
  const spans = calls.map(([tool, args, result], index) => ({
    traceId: sha256(conversation).slice(0, 32),
    spanId: String(index + 1).padStart(16, '0'),
    name: `execute_tool ${tool}`,
    startTimeUnixNano: `${Date.now() + 10 * index}000000`,
    endTimeUnixNano: `${Date.now() + 10 * index + 5}000000`,
    attributes: attributesOf({
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.conversation.id': conversation,
      'gen_ai.tool.name': tool,
      'gen_ai.tool.call.arguments': JSON.stringify(args),
      'gen_ai.tool.call.result': result,
    }),
  }));
  return { resourceSpans: [{ scopeSpans: [{ spans }] }] };
}
