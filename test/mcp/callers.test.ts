import { expect, it, vi } from 'vitest';
import { weir } from '../support/weir.js';
import {
  ERAS,
  gatewayCommand,
  homeWith,
  listening,
  mailGateway,
  officialClient,
  rawServer,
  textOf,
} from './support.js';

const POLICY = `version: 1
prompts: caller
tools:
  mcp__mail__read:
    effects: [read]
    result: { format: json, trusted: [owner], withholdUnless: { owner: { context: email } } }
  mcp__mail__send: { effects: [export], args: { to: { role: destination, accept: [context:email] } } }
`;
const [ANA, BEN] = ['ana@mail.example', 'ben@mail.example'];
const TOKEN = 'made-up-token-of-the-application';

it("takes a context from a flag, withholds another's result, and puts no question to the client", async () => {
  const home = homeWith(POLICY);
  const gateway = await mailGateway({ home, flags: ['--context', `email=${ANA}`], capabilities: { elicitation: {} } });
  const read = async (owner: string) => {
    return textOf((await gateway.call('read', {}, { text: JSON.stringify({ owner }) })).result);
  };
  expect([await read(ANA), await read(BEN)]).toEqual([
    `{"owner":"${ANA}"}`,
    'There is nothing to show for this request.',
  ]);
  await gateway.call('send', { to: ANA });
  expect(textOf((await gateway.call('send', { to: BEN })).result)).toContain('waits for a member of staff');
  const [{ id }] = JSON.parse(weir(['approve', '--home', home, '--json']).stdout).questions;
  weir(['approve', id, '--once', '--home', home]);
  for (let times = 0; times < 2; times++) await gateway.call('send', { to: BEN });
  expect(gateway.server.calls()).toEqual(['read', 'read', 'send', 'send']);
  const { error } = await gateway.request('tools/call', { name: 7 });
  expect(error.message).toContain('takes a `name`');
  expect(gateway.lines.join()).not.toMatch(/weir|elicitation\/create/i);
});

it('takes a context from each HTTP client that has the token, and never another for its session', async () => {
  const server = rawServer();
  const command = gatewayCommand(['--name', 'mail', '--port', '0', '--', ...server.command], homeWith(POLICY));
  const url = await listening(command, { WEIR_CONTEXT_TOKEN: TOKEN });
  const headersOf = (email: string, session: string, token = TOKEN) => ({
    'weir-context': String(new URLSearchParams({ email })),
    'weir-context-token': token,
    'weir-session': session,
  });
  const asked = vi.fn();
  const send = async (headers, to: string) => {
    const client = await officialClient(url, { headers, handlers: { 'elicitation/create': asked } });
    return textOf(await client.callTool({ name: 'send', arguments: { to } }));
  };
  await send(headersOf(ANA, 'hers'), ANA);
  expect(await send(headersOf(BEN, 'his'), ANA)).toContain('waits for a member of staff');
  expect(await send(headersOf(BEN, 'hers'), BEN)).toContain('already has another `email`');
  expect(await send({ 'weir-context-token': TOKEN, 'weir-session': 'hers' }, ANA)).toContain('has no `email`');
  await expect(send(headersOf(ANA, 'hers', 'wrong'), ANA)).rejects.toThrow('missing or wrong');
  await expect(officialClient(url, { era: ERAS[1], headers: headersOf(ANA, '') })).rejects.toThrow();
  expect([server.calls(), asked.mock.calls]).toEqual([['send'], []]);
});
