import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { MAX_SESSIONS } from '../../src/gateway/http-serving.js';
import { Sessionless } from '../../src/gateway/http-sessionless.js';
import { HttpSessions } from '../../src/gateway/http-sessions.js';

/** Servers that answer everything, and the numbers of those that were closed. */
function servers() {
  const closed: number[] = [];
  let opened = 0;
  const open = () => {
    const number = opened++;
    return { request: async () => ({ result: {} }), notify() {}, close: async () => void closed.push(number) };
  };
  return { closed, options: { open } };
}

function incoming(method: string, params: object, headers: object = {}) {
  const usual = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  const request = new Request('http://gateway.example/mcp', { method: 'POST', headers: { ...usual, ...headers } });
  return { request, body: { jsonrpc: '2.0', id: 1, method, params }, outgoing: new EventEmitter() };
}

it('one session too many ends the one that has been idle longest', async () => {
  const { closed, options } = servers();
  const sessions = new HttpSessions(options);
  const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'client', version: '1' } };
  const open = async () => (await sessions.answer(incoming('initialize', hello))).headers.get('mcp-session-id');
  const ping = async (id: string) => (await sessions.answer(incoming('ping', {}, { 'mcp-session-id': id }))).status;
  const ids = [];
  while (ids.length < MAX_SESSIONS) ids.push(await open());
  expect([await ping(ids[0]), closed]).toEqual([200, []]);
  await open();
  expect([await ping(ids[0]), await ping(ids[1]), closed]).toEqual([200, 404, [1]]);
});

it('one sessionless caller too many closes the servers that have been idle longest', async () => {
  const { closed, options } = servers();
  const callers = new Sessionless(options);
  const list = (name: number) => {
    const headers = { 'weir-session': `caller-${name}`, 'mcp-method': 'tools/list' };
    const sent = incoming('tools/list', {}, { ...headers, 'mcp-protocol-version': '2026-07-28' });
    return callers.answer(sent, { message: sent.body, classification: { era: 'modern' } }, false);
  };
  for (const name of [...Array(MAX_SESSIONS).keys(), 0]) await list(name);
  expect(closed).toEqual([]);
  await list(MAX_SESSIONS);
  expect(closed).toEqual([1]);
});
