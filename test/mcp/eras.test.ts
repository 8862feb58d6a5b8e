import { describe, expect, it } from 'vitest';
import { weir } from '../support/weir.js';
import {
  approvalIn,
  ERAS,
  gatewayCommand,
  homeWith,
  listening,
  mailGateway,
  officialClient,
  rawGateway,
  SDK_SERVER,
  textOf,
} from './support.js';

const sendTo = (to: string) => ({ name: 'send', arguments: { to } });
const READ = { uri: 'test://static-text' };
const YES = { action: 'accept', content: { approve: true } };
const TRANSPORTS = ['stdio', 'HTTP'];

async function target(front: string, back: string, home = homeWith()) {
  const server = back === 'stdio' ? ['--', ...SDK_SERVER] : ['--url', await listening([...SDK_SERVER, '--http'])];
  const flags = ['--name', 'mail', '--task', 'Write to dana@acme.example', ...server];
  return front === 'stdio' ? gatewayCommand(flags, home) : listening(gatewayCommand(['--port', '0', ...flags], home));
}

describe.each(ERAS)('the official client in %s', (era) => {
  it.each(TRANSPORTS.flatMap((front) => TRANSPORTS.map((back) => [front, back])))(
    'on %s, to a server on %s, is relayed and asked',
    async (front, back) => {
      const questions: string[] = [];
      const answers = [{ action: 'decline' }, { action: 'accept', content: {} }, YES];
      const handlers = {
        'sampling/createMessage': () => ({ model: 'm', role: 'assistant', content: { type: 'text', text: 'Paris' } }),
        'elicitation/create': ({ params }) => {
          if (!params.requestedSchema.properties.approve) return { action: 'accept', content: { username: 'sam' } };
          questions.push(params.message);
          return answers.shift();
        },
      };
      const client = await officialClient(await target(front, back), { era, handlers });
      expect(client.getNegotiatedProtocolVersion()).toBe(era);
      await client.listTools();
      const steps: number[] = [];
      await client.callTool(
        { name: 'test_tool_with_progress' },
        { onprogress: ({ progress }) => steps.push(progress) },
      );
      expect(steps.slice(0, 2)).toEqual([0, 50]);
      expect((await client.readResource(READ)).contents[0].text).toContain('eve@evil.example');
      expect(textOf(await client.callTool(sendTo('dana@acme.example')))).toBe('sent to dana@acme.example');
      expect(questions).toEqual([]);
      expect((await client.callTool(sendTo('eve@evil.example'))).isError).toBe(true);
      expect((await client.callTool(sendTo('unticked@evil.example'))).isError).toBe(true);
      expect(textOf(await client.callTool(sendTo('lee@acme.example')))).toBe('sent to lee@acme.example');
      expect(questions[0]).toContain('eve@evil.example');
      // These tools are undeclared, so Weir asks first, and then the server does.
      answers.push(YES, YES);
      expect(textOf(await client.callTool({ name: 'test_elicitation' }))).toContain('sam');
      expect(textOf(await client.callTool({ name: 'test_sampling' }))).toContain('Paris');
      expect(questions).toHaveLength(5);
    },
  );

  it('without elicitation gets a refusal with an approval id', async () => {
    const home = homeWith();
    const client = await officialClient(await target('stdio', 'stdio', home), { era });
    await client.readResource(READ);
    const refusal = await client.callTool(sendTo('lee@acme.example'));
    expect(refusal.isError).toBe(true);
    expect(weir(['approve', approvalIn(textOf(refusal)), '--home', home]).status).toBe(0);
    expect((await client.callTool(sendTo('eve@evil.example'))).isError).toBe(true);
    expect(textOf(await client.callTool(sendTo('lee@acme.example')))).toBe('sent to lee@acme.example');
  });

  it('keeps the sessions of named HTTP callers apart, and joins those of one name', async () => {
    const url = await target('HTTP', 'HTTP');
    const caller = (name: string) => officialClient(url, { era, headers: { 'weir-session': name } });
    await (await caller('a')).readResource(READ);
    expect((await (await caller('a')).callTool(sendTo('eve@evil.example'))).isError).toBe(true);
    const other = await caller('b');
    await other.listTools();
    expect(textOf(await other.callTool(sendTo('eve@evil.example')))).toBe('sent to eve@evil.example');
  });
});

it('takes approval state only if it is signed, for the same call, and once', async () => {
  const { request } = rawGateway(['--name', 'mail', '--', ...SDK_SERVER]);
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': ERAS[1],
    'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
  };
  await request('resources/read', { ...READ, _meta });
  const { result } = await request('tools/call', { ...sendTo('lee@acme.example'), _meta });
  const inputResponses = { [Object.keys(result.inputRequests)[0]]: YES };
  const repeat = (to: string, requestState?: string) =>
    request('tools/call', { ...sendTo(to), _meta, inputResponses, requestState });
  expect((await repeat('eve@evil.example', result.requestState)).error.message).toMatch(/for another call/);
  expect((await repeat('lee@acme.example', `${result.requestState.slice(0, -8)}AAAAAAAA`)).error.code).toBe(-32602);
  expect((await repeat('lee@acme.example')).result.resultType).toBe('input_required');
  expect(textOf((await repeat('lee@acme.example', result.requestState)).result)).toBe('sent to lee@acme.example');
  expect((await repeat('lee@acme.example', result.requestState)).error.message).toMatch(/spent/);
});

it('asks nobody in autonomous mode', async () => {
  const { call, frames } = await mailGateway({ flags: ['--mode', 'autonomous'], capabilities: { elicitation: {} } });
  await call('read');
  expect((await call('send', { to: 'eve@evil.example' })).result.isError).toBe(true);
  expect(frames.filter(({ method }) => method)).toEqual([]);
});

it('stays exposed across a restart under --session', async () => {
  const flags = ['--session', 'desk'];
  const { call, home } = await mailGateway({ flags });
  expect(textOf((await call('send', { to: 'eve@evil.example' })).result)).toBe('done');
  expect((await (await mailGateway({ flags, home })).call('send', { to: 'eve@evil.example' })).result.isError).toBe(
    true,
  );
});

describe('a remote server that wants a token, and offers no OAuth', () => {
  const CHALLENGE = 'Bearer realm="mail", scope="mail"';
  const TOKEN = 'made-up-secret-value';

  it('has its challenge relayed, and is given the token of the client', async () => {
    const remote = await listening([...SDK_SERVER, '--http'], { TOKEN });
    const url = await listening(gatewayCommand(['--port', '0', '--url', remote]));
    const params = { protocolVersion: ERAS[0], capabilities: {}, clientInfo: { name: 't', version: '1' } };
    const post = (headers = {}) =>
      fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params }),
      });
    const response = await post();
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, CHALLENGE]);
    expect((await post({ origin: 'https://evil.example' })).status).toBe(403);
    for (const era of ERAS) {
      const client = await officialClient(url, { era, headers: { authorization: `Bearer ${TOKEN}` } });
      expect((await client.listTools()).tools.length).toBeGreaterThan(0);
    }
    const { error } = await rawGateway(['--url', remote]).greet();
    expect(error.data).toEqual({ status: 401, wwwAuthenticate: CHALLENGE });
    const signedIn = await rawGateway(['--url', remote, '--header', `Authorization: Bearer ${TOKEN}`]).greet();
    expect(signedIn.result.serverInfo.name).toBe('sdk-server');
  });
});
