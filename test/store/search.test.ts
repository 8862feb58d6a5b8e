import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { indexer } from '../../src/server/search/indexer.js';
import { tag } from '../../src/server/search/tags.js';
import { FileStore } from '../../src/store/files/file-store.js';
import { MemoryStore } from '../../src/store/memory.js';
import { PostgresStore } from '../../src/store/postgres/postgres-store.js';
import { MemoryIndex } from '../../src/store/search/memory-index.js';
import type { Query, SearchIndex } from '../../src/store/search/search-index.js';
import { fold } from '../../src/store/search/text.js';
import type { Store } from '../../src/store/store.js';
import { POSTGRES, startPostgres } from '../server/postgres.js';
import { INBOX, POLICY, STRANGER } from '../server/service.js';
import { describeWith, ROOT, scratch, weir } from '../support/weir.js';

const indexOf = (store: Store) => store.searchIndex?.(indexer) ?? new MemoryIndex(store, indexer);

async function find(index: SearchIndex, query: Partial<Query> = {}) {
  expect(await index.catchUp(60_000)).toBe(0);
  const { items, total } = await index.find({ kind: 'session', facets: [], tags: [], limit: 1000, ...query });
  expect(total).toBe(items.length);
  return items.map(({ view }) => view as { session: string });
}

const named = async (...given: Parameters<typeof find>) => (await find(...given)).map(({ session }) => session).sort();

function searchSuite(open: () => Promise<Store>) {
  async function setUp() {
    const store = await open();
    onTestFinished(() => store.close());
    const guard = await createGuard({ policy: join(scratch({ 'policy.yaml': POLICY }), 'policy.yaml'), store });
    const read = (session: string, text = INBOX) =>
      guard.result({ session, tool: 'mcp__mail__read', args: {}, text: [text] });
    const mail = (session: string, body = 'Hello') =>
      guard.call({ session, tool: 'mcp__mail__send', args: { to: STRANGER, body } });
    return { store, guard, read, mail, index: indexOf(store) };
  }

  it('finds just the sessions in which a value holds the text', async () => {
    const { guard, index } = await setUp();
    const unit = fc.constantFrom(..."QXZqxz %_\\'\n\0ÄΣς你😀\u200b\ud800");
    const texts = fc.sample(fc.string({ unit, minLength: 4, maxLength: 12 }), { seed: 1, numRuns: 20 });
    for (const [at, text] of texts.entries()) await guard.prompt({ session: String(at), text });
    for (const [at, whole] of texts.entries()) {
      const text = fold([...whole].slice(at % 3, 2 + (at % 7)).join(''));
      const holding = texts.flatMap((each, session) => (fold(each).includes(text) ? String(session) : []));
      if (text) expect(await named(index, { text }), JSON.stringify(text)).toEqual(holding.sort());
    }
  });

  it('finds text wherever it stands in a long value', async () => {
    const { read, mail, index } = await setUp();
    const text = Array.from({ length: 9000 }, (_, number) => `w${number}`).join(' ');
    await read('long');
    await mail('long', text);
    for (const kind of ['session', 'stop'])
      for (let at = 15_900; at < 16_500; at += 150)
        for (const from of [at, at + 16_384, text.length - 500])
          expect(await named(index, { kind, text: text.slice(from, from + 500) })).toEqual(['long']);
  });

  it('counts each call once, however long the journal and whoever reads it', async () => {
    const { store, guard, read, mail, index } = await setUp();
    await read('many', 'x'.repeat(700_000));
    for (let number = 0; number < 105; number++) await mail('many', `Number ${number}`);
    await find(index);
    await guard.approve((await mail('many', 'Number 99')).id);
    await mail('many', 'Number 99');
    const others = [index, indexOf(store), indexOf(store)];
    for (const found of await Promise.all(others.map((each) => find(each))))
      expect(found).toMatchObject([{ calls: 105, stops: { unanswered: 104, approved: 1 } }]);
    const stops = await find(index, { kind: 'stop' });
    expect(new Set(stops.map((stop) => Reflect.get(stop, 'args').body)).size).toBe(105);
    const calls = (await index.tallies(undefined, 0, Date.now() + 1)).filter(({ measure }) => measure === 'calls');
    expect(calls.reduce((sum, { count }) => sum + count, 0)).toBe(105);
  });

  it('forgets a swept session, also when another takes its name', async () => {
    const { store, guard, read, mail, index } = await setUp();
    for (const session of ['gone', 'again']) {
      await read(session);
      await mail(session);
    }
    expect(await named(index, { kind: 'stop', text: STRANGER })).toEqual(['again', 'gone']);
    await store.sweep(Date.now() + 5000, Date.now());
    for (let turn = 0; turn < 5; turn++) await guard.prompt({ session: 'again', text: `Afresh ${turn}` });
    expect([await named(index), await named(index, { text: 'afresh 0' })]).toEqual([['again'], ['again']]);
    for (const query of [{ text: STRANGER }, { kind: 'stop' }, { facets: [tag.outcome('unanswered')] }])
      expect(await named(index, query)).toEqual([]);
  });
}

describe('searching the memory store', () => searchSuite(async () => new MemoryStore()));
describe('searching files', () => searchSuite(async () => new FileStore(scratch())));

describeWith(POSTGRES, 'searching PostgreSQL', () => {
  let cluster: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    cluster = await startPostgres();
  });
  afterAll(() => cluster.stop());

  searchSuite(async () => PostgresStore.open(await cluster.database()));

  it('makes a database of release 0.1.0 searchable, with the same results as its journals give', async () => {
    const url = await cluster.database();
    await cluster.query(url, readFileSync(join(ROOT, 'test/release/fixtures/database.sql'), 'utf8'));
    const store = await PostgresStore.open(url);
    onTestFinished(() => store.close());
    const [index, fromJournals] = [indexOf(store), new MemoryIndex(store, indexer)];
    expect(await find(index)).toHaveLength(10);
    expect(await named(index, { kind: 'stop', facets: [tag.outcome('approved')] })).toEqual(
      ['approved', 'scheduler', 'writer'].map((name) => `claude-code:${name}`),
    );
    expect(await named(index, { text: 'dana@acme.example' })).toContain('claude-code:pending');
    for (const query of [{}, { kind: 'stop' }, { text: '.example' }])
      expect(await find(index, query)).toEqual(JSON.parse(JSON.stringify(await find(fromJournals, query))));
  });

  it('reads past a damaged record', async () => {
    const url = await cluster.database();
    const store = await PostgresStore.open(url);
    onTestFinished(() => store.close());
    const guard = await createGuard({ policy: 'weir:demo', store });
    for (const text of ['First', 'Second']) await guard.prompt({ session: 'torn', text });
    await cluster.query(url, 'update weir_journal set record = left(record, 30) where seq = 0');
    expect(await named(indexOf(store), { text: 'second' })).toEqual(['torn']);
  });

  it('is measured by `weir bench speed search`', async () => {
    const env = { WEIR_BENCH_STORE: await cluster.database() };
    const { stdout } = weir(['bench', 'speed', 'search', '--quick', '--json'], { env });
    expect(JSON.parse(stdout).figures.map(({ value }) => value > 0)).toEqual(Array(10).fill(true));
  });
});
