import { describe, expect, it } from 'vitest';
import { sharedToolName } from '../../src/gateway/hub-merge.js';
import { listen, mcpEndpoint } from './remote.js';
import { configOf, mailGateway, rawGateway, rawServer, textOf, tool, until } from './support.js';

const names = (tools) => tools.map(({ name }) => name);

describe('a remote server that has lost its session', () => {
  it.each([[404], [400]])('and says %i gets a new one, and each call once', async (status) => {
    const mcp = mcpEndpoint([status, 'Who are you?']);
    const { greet, call } = rawGateway(['--name', 'mail', '--url', await listen(mcp.answer)]);
    await greet();
    expect((await call('read', { bad: true })).error.message).toBe('Bad');
    expect(mcp.handshakes).toBe(1);
    mcp.session = 'two';
    const replies = await Promise.all([call('read'), call('read'), call('read')]);
    expect([replies.filter(({ error }) => error), mcp.calls.length, mcp.handshakes]).toEqual([[], 3, 2]);

    Object.assign(mcp, { session: 'three', tools: [tool('read', { description: 'Changed.' })] });
    expect((await call('read')).error.message).toContain('nothing ran');
    expect(mcp.calls).toHaveLength(3);
  });
});

it('reaches a remote server through the proxy, unless NO_PROXY names it', async () => {
  const [direct, proxied] = [mcpEndpoint(), mcpEndpoint()];
  const [url, proxy] = [await listen(direct.answer), await listen(proxied.answer)];
  await rawGateway(['--url', url], { env: { http_proxy: proxy.slice(7) } }).greet();
  expect([direct.handshakes, proxied.handshakes]).toEqual([0, 1]);
  await rawGateway(['--url', url], { env: { HTTP_PROXY: proxy, NO_PROXY: '127.0.0.1' } }).greet();
  expect([direct.handshakes, proxied.handshakes]).toEqual([1, 1]);
});

it('goes on without a silent server, which joins once it answers', async () => {
  let wake = () => {};
  let asleep = new Promise((resolve) => {
    wake = resolve;
  });
  const mcp = mcpEndpoint();
  mcp.tools = [tool('late')];
  const url = await listen((request) => asleep.then(() => mcp.answer(request)));
  const mail = rawServer({ tools: [tool('read')] });
  const { greet, list, call, next } = rawGateway(['--config', configOf({ slow: { url }, mail: mail.entry })]);
  expect((await greet()).result.capabilities.tools.listChanged).toBe(true);
  expect(names(await list())).toEqual(['read']);
  wake();
  await next('notifications/tools/list_changed');
  expect(names(await list())).toEqual(['late', 'read']);
  asleep = new Promise(() => {});
  expect(names(await list())).toEqual(['late', 'read']);
  expect(textOf((await call('read')).result)).toBe('done');
});

it('waits out a server that logs to standard output', async () => {
  const { call } = await mailGateway();
  expect(textOf((await call('read', {}, { print: 'Working', delay: 5500 })).result)).toBe('done');
});

it('stops reading a chatty server while the client is behind, and loses nothing', async () => {
  const { call, child, frames, server } = await mailGateway();
  await call('read');
  child.stdout.pause();
  const answer = call('read', {}, { chatter: 3000 });
  await until(() => expect(server.said()).toBeGreaterThan(0));
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(server.said()).toBeLessThan(500);
  child.stdout.resume();
  await answer;
  expect(frames.filter(({ method }) => method === 'notifications/message')).toHaveLength(3000);
});

it('makes up only names that model providers take', () => {
  const long = 'x'.repeat(70);
  const pairs = [
    ['a', 'b'],
    [`${long}1`, 'get'],
    [`${long}2`, 'get'],
    ['a', `${long}1`],
    ['a', `${long}2`],
    ['почта', 'get'],
    ['книга', 'get'],
  ];
  const made = pairs.map(([server, name]) => sharedToolName(server, name));
  expect([made[0], new Set(made).size]).toEqual(['a__b', pairs.length]);
  expect(made.filter((name) => !/^[\w-]{1,64}$/.test(name))).toEqual([]);
});
