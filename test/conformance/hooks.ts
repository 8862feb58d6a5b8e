/** The three coding agents' side of their hook protocols, against the built `weir hook`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';
import { scratch, WEIR } from '../support/weir.js';
import { type Open, type Outcome, policyName, type Step } from './host.js';

interface Protocol {
  prompt: string;
  before: string;
  call(step: Step, id: string): object;
  verdict(answer): { decision?: string; reason?: string; args?: object };
  /** Nothing, where the host raises no event. */
  after(step: Step): object | undefined;
  replaced(answer): unknown;
  stop(text: string): object;
}

const blocks = ({ result = 'done' }: Step) => [{ type: 'text', text: result }];

const claudeCode: Protocol = {
  prompt: 'UserPromptSubmit',
  before: 'PreToolUse',
  call: ({ tool }, id) => ({ tool_name: policyName(tool), tool_use_id: id }),
  verdict: ({ hookSpecificOutput: said = {} }) => ({
    decision: said.permissionDecision,
    reason: said.permissionDecisionReason,
    args: said.updatedInput,
  }),
  after: (step) =>
    step.error
      ? { hook_event_name: 'PostToolUseFailure', error: step.error }
      : { hook_event_name: 'PostToolUse', tool_response: blocks(step) },
  replaced: (answer) => answer.hookSpecificOutput?.updatedToolOutput,
  stop: (text) => ({ hook_event_name: 'Stop', last_assistant_message: text }),
};

const codex: Protocol = {
  ...claudeCode,
  after: (step) =>
    step.error ? undefined : { hook_event_name: 'PostToolUse', tool_response: { content: blocks(step) } },
  replaced: (answer) => answer.reason,
};

const gemini: Protocol = {
  prompt: 'BeforeAgent',
  before: 'BeforeTool',
  call: ({ tool }) => ({ tool_name: `mcp_mail_${tool}`, mcp_context: { server_name: 'mail', tool_name: tool } }),
  verdict: ({ decision, reason, hookSpecificOutput }) => ({ decision, reason, args: hookSpecificOutput?.tool_input }),
  after: ({ result = 'done', error }) => ({
    hook_event_name: 'AfterTool',
    tool_response: error ? { error: { message: error } } : { llmContent: [{ text: result }] },
  }),
  replaced: (answer) => answer.reason,
  stop: (text) => ({ hook_event_name: 'AfterAgent', prompt_response: text }),
};

async function play(protocol: Protocol, send, step: Step): Promise<Outcome> {
  const call = protocol.call(step, crypto.randomUUID());
  const before = await send({ hook_event_name: protocol.before, ...call, tool_input: step.args ?? {} });
  const { decision, reason, args = step.args ?? {} } = protocol.verdict(before);
  // `allow` would skip the host's own permission prompt.
  expect([undefined, 'ask', 'deny']).toContain(decision);
  const asked = decision === 'ask' ? reason : undefined;
  if (decision === 'deny' || (asked && !step.yes)) return { asked, read: reason };
  const after = protocol.after(step);
  const replaced = after && protocol.replaced(await send({ ...call, tool_input: args, ...after }));
  return { asked, ran: args, read: JSON.stringify(replaced ?? step.error ?? step.result) };
}

export function hookHost(host: 'claude-code' | 'codex' | 'gemini'): Open {
  const protocol = { 'claude-code': claudeCode, codex, gemini }[host];
  return (home) => {
    const cwd = scratch();
    return async ({ prompt, steps, answer }) => {
      const hook = spawn(process.execPath, [WEIR, 'hook', '--host', host, '--home', home, '--lines'], {
        env: { HOME: cwd },
      });
      const lines = createInterface({ input: hook.stdout })[Symbol.asyncIterator]();
      const send = async (event: object) => {
        hook.stdin.write(`${JSON.stringify({ session_id: 'chat', cwd, ...event })}\n`);
        return JSON.parse((await lines.next()).value);
      };
      try {
        await send({ hook_event_name: protocol.prompt, prompt });
        const outcomes: Outcome[] = [];
        for (const step of steps) outcomes.push(await play(protocol, send, step));
        return { outcomes, answer, notices: [(await send(protocol.stop(answer))).systemMessage ?? []].flat() };
      } finally {
        hook.stdin.end();
        await once(hook, 'exit');
      }
    };
  };
}
