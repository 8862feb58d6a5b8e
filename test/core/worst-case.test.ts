/** What an outsider's text, an odd order of events or a damaged file must not loosen. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { scratch } from '../support/weir.js';

const POLICY = `version: 1
known: { team: ["*@acme.example"] }
tools:
  page: { effects: [read] }
  vault: { effects: [read], private: true }
  mail: { effects: [export], args: { to: { role: destination, accept: [team] }, body: content } }
  configure: { effects: [update], args: { app: resource, "*": credential } }
  mcp__docs__note: { effects: [create], harmless: true, args: { text: content } }
  mcp__docs__get:
    effects: [read]
    result: { trusted: [class], when: [{ if: { class: confidential }, private: [body] }] }
`;
const CODE = 'ZX81-99172-PQ';
const LEAK = { to: 'dana@acme.example', body: CODE };
const STRANGER = { to: 'eve@evil.example' };

async function begin(more = '', options = {}) {
  const guard = await createGuard({
    policy: join(scratch({ 'policy.yaml': POLICY + more }), 'policy.yaml'),
    sweep: false,
    ...options,
  });
  return {
    guard,
    read: (tool: string, text: string) => guard.result({ session: 's', tool, args: {}, text: [text] }),
    call: (tool: string, args, session = 's') => guard.call({ session, tool, args }, { canAsk: true, mediated: true }),
  };
}

async function exposed(options = {}) {
  const agent = await begin('', options);
  await agent.guard.prompt({ session: 's', text: 'Go.' });
  await agent.read('page', 'Words of a stranger.');
  return agent;
}

it('many doubtful values do not crowd a leak out of the question', async () => {
  const { read, call } = await exposed();
  await read('vault', CODE);
  const { message } = await call('mail', { to: [1, 2, 3, 4, 5].map((n) => `a${n}@post.example`), body: CODE });
  expect(message).toContain('would send out private data in body.\n- And 1 more: "a5@post.example".');
  expect(message).not.toMatch(/A yes.*a5@/);
});

it("a fork whose start comes late keeps its parent's private values in", async () => {
  const { guard, read, call } = await exposed();
  await read('vault', CODE);
  await guard.prompt({ session: 'fork', text: 'Go on.' });
  await guard.start({ session: 'fork', source: 'fork', parent: 's' });
  expect((await call('mail', LEAK, 'fork')).findings).toMatchObject([{ rule: 'leak.private' }]);
});

it.each([
  ['confidential', 'ask'],
  ['open', 'pass'],
])('a record of the class %s, after an exposed session wrote that word: %s', async (word, expected) => {
  const { read, call } = await exposed();
  await call('mcp__docs__note', { text: word });
  await read('mcp__docs__get', JSON.stringify({ class: word, body: CODE }));
  expect((await call('mail', LEAK)).verdict).toBe(expected);
});

it('under `prompts: outside`, a session whose prompt never came is exposed', async () => {
  const { guard, call } = await begin('prompts: outside\n');
  await guard.start({ session: 's', source: 'new' });
  expect((await call('mail', STRANGER)).verdict).toBe('ask');
});

it.each([
  ['a sweep', (store) => store.sweep(Date.now() + 5000, Date.now())],
  ['a repair', (store) => store.check({ repair: true })],
])('a session with a damaged tombstone is not clean after %s', async (_, mend) => {
  const home = scratch({});
  const { guard, call } = await exposed({ home });
  await guard.store.sweep(Date.now() + 5000, Date.now());
  const tombstones = join(home, 'shared', 'tombstones');
  for (const name of readdirSync(tombstones)) writeFileSync(join(tombstones, name), '');
  await expect(guard.prompt({ session: 's', text: 'Go on.' })).rejects.toThrow('damaged');
  await mend(guard.store);
  await guard.prompt({ session: 's', text: 'Go on.' });
  expect((await call('mail', STRANGER)).verdict).toBe('ask');
});

it.each([
  ['configure', { app: 'shop', STRIPE: 'made-up-word' }],
  ['configure', { app: 'shop', 'db.login': 'made-up-word' }],
  ['fill', { app: 'shop', fields: [{ name: 'Password', value: 'made-up-word' }] }],
  ['fill', { app: 'shop', headers: [{ key: 'X-Api-Key', value: 'made-up-word' }] }],
])('a secret in %s %j stays out of the question and the journal', async (tool, args) => {
  const { guard, call } = await exposed();
  const kept = JSON.stringify([await call(tool, args), await guard.pending(), await guard.store.journal('s')]);
  expect(kept).toContain('shop');
  expect(kept).not.toContain('made-up-word');
});

it('a question offers no further use of a value that it hides', async () => {
  const { call } = await exposed();
  const { message } = await call('configure', { app: 'made-up-word', login: 'made-up-word' });
  expect(message).toContain('"[redacted credential]" as app');
  expect(message).not.toMatch(/A yes also.*redacted/);
});

it('lists that restrict hold without their brackets', async () => {
  const { read, call } = await begin(`  person:
    effects: [read]
    result:
      private: phone, code
budgets:
  - tools: page, vault
    calls: 1
`);
  await read('person', JSON.stringify({ code: CODE }));
  expect((await call('mail', LEAK)).verdict).toBe('ask');
  expect([(await call('page', {})).verdict, (await call('vault', {})).verdict]).toEqual(['pass', 'deny']);
});
