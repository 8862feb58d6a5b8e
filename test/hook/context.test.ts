import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventsOf } from '../../src/hosts/hooks/events.js';
import { Responder } from '../../src/hosts/hooks/responder.js';
import { hostNamed } from '../../src/hosts/registry.js';
import { AGENT, serve } from '../server/service.js';
import { scratch } from '../support/weir.js';

const ORDER = `
    effects: [read]
    args: { id: { role: resource, accept: [caller:id] } }
    result: { trusted: [id, customer], withholdUnless: { customer: { context: customer } } }`;
const folder = scratch({
  'policy.yaml': `version: 1\nprompts: caller\ntools:\n  mcp__shop__get_order:${ORDER}\n  Lookup:${ORDER}\n`,
  'ana.json': '{"customer": "c1"}',
  'ben.json': '{"customer": "c2"}',
  'nested.json': '{"customer": {"id": "c1"}}',
  token: AGENT,
});
const policy = join(folder, 'policy.yaml');

function hook(options: object, context?: string, host = 'claude-code') {
  const responder = new Responder({ host, ...options, context: context && join(folder, context) }, hostNamed(host));
  return async (hook_event_name: string, fields: object) =>
    JSON.stringify(await responder.respond(JSON.stringify({ session_id: 's', hook_event_name, ...fields }))) ?? '';
}
const PROMPT = { prompt: 'Show orders o7 and o8.' };
const order = (id: string, tool_name = 'mcp__shop__get_order') => ({ tool_name, tool_input: { id } });
const blocks = (id: string, customer: string) => [{ type: 'text', text: JSON.stringify({ id, customer }) }];

describe.each(['local', 'forwarded'])('a %s hook with --context', (way) => {
  it("withholds another caller's result, and refuses a call whose result it could not", async () => {
    const home = scratch();
    const options =
      way === 'local'
        ? { home, policy }
        : { home, server: (await serve(['--policy', policy])).url, tokenFile: join(folder, 'token') };
    const send = hook(options, 'ana.json');
    expect(await send('UserPromptSubmit', PROMPT)).toBe('');
    expect(await send('PreToolUse', order('o7'))).toBe('');
    expect(await send('PostToolUse', { ...order('o7'), tool_response: blocks('o7', 'c1') })).toBe('');
    for (const tool_response of [blocks('o8', 'c2'), { content: blocks('o8', 'c2') }, { id: 'o8', customer: 'c2' }])
      expect(await send('PostToolUse', { ...order('o8'), tool_response })).toMatch(
        /^(?!.*c2).*updatedToolOutput.*nothing to show/,
      );
    expect(await send('PreToolUse', order('o7', 'Lookup'))).toMatch(/"deny".*cannot withhold/);
    expect(await hook(options, 'ben.json')('UserPromptSubmit', PROMPT)).toMatch(/"block".*already has another/);
  });
});

it('a context that is missing, or cannot be read, refuses', async () => {
  const options = { home: scratch(), policy };
  await hook(options)('UserPromptSubmit', PROMPT);
  expect(await hook(options)('PreToolUse', order('o7'))).toMatch(/"deny".*context does not have/);
  expect(await hook(options, 'nested.json')('UserPromptSubmit', PROMPT)).toMatch(/"block".*not a flat map/);
  expect(await hook(options, 'gone.json')('PreToolUse', order('o7'))).toMatch(/"deny".*gone\.json/);
});

it.each([
  ['codex', 'PreToolUse', undefined],
  ['gemini', 'BeforeTool', undefined],
  ['vscode', 'PreToolUse', true],
])("%s says whether it can withhold an MCP tool's result", (host, hook_event_name, cannot) => {
  const events = eventsOf(hostNamed(host).dialect, { session_id: 's', hook_event_name, ...order('o7') });
  expect(events.at(-1)).toMatchObject({ type: 'call' });
  expect(events.at(-1).host?.cannotWithhold).toBe(cannot);
});
