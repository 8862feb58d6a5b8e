import { expect, it } from 'vitest';
import type { Store } from '../../src/store/store.js';

const HOSTILE = 'a\0b\ud800\n"é😀';
let names = 0;
const fresh = () => `suite-${process.pid}-${names++}`;
const record = (session: string, seq: number, text = `record ${seq}`) =>
  ({ weir: 1, seq, time: seq, session, type: 'answer', text }) as const;
const pause = () => new Promise((resume) => setTimeout(resume, 2));

/** What every store must do. */
export function storeSuite(open: () => Promise<Store>) {
  const test = (name: string, work: (store: Store, session: string) => Promise<void>) =>
    it(name, async () => {
      const store = await open();
      await work(store, fresh()).finally(() => store.close());
    });

  test('keeps a summary, notes and records, hostile text too', async (store, name) => {
    const session = name + HOSTILE;
    const large = HOSTILE.repeat(2000);
    await store.transact(session, async (t) => {
      expect([t.summary, t.damaged, t.owesLoss]).toEqual([undefined, false, false]);
      t.summary = { text: HOSTILE };
      t.table.set(HOSTILE, [HOSTILE]);
      t.table.set('\ud801', 1);
      t.table.set('large', large);
      t.append(record(session, 0, HOSTILE));
      expect(await t.table.get([HOSTILE])).toEqual([[HOSTILE]]);
    });
    await store.transact(session, async (t) => {
      expect(t.summary).toEqual({ text: HOSTILE });
      expect(await t.table.get([HOSTILE, '\ud801', '\ud802', 'large'])).toEqual([[HOSTILE], 1, undefined, large]);
    });
    expect(await store.journal(session)).toEqual([record(session, 0, HOSTILE)]);
    expect(await store.sessions(1000)).toContainEqual({
      session,
      updated: expect.any(Number),
      summary: { text: HOSTILE },
    });
  });

  test('replaces and removes notes, small and large', async (store, session) => {
    for (const value of [1, 'x'.repeat(5000), 'y'.repeat(6000), false, undefined, 'z'.repeat(5000), undefined]) {
      await store.transact(session, async (t) => {
        t.summary = {};
        t.table.set('key', value);
      });
      expect(await store.transact(session, (t) => t.table.get(['key']))).toEqual([value]);
    }
  });

  test('stores nothing of work that fails', async (store, session) => {
    const failing = store.transact(session, async (t) => {
      t.summary = { lost: true };
      t.table.set('key', 1);
      t.shared('suite').set(session, 1);
      t.append(record(session, 0));
      await t.lockShared();
      throw new Error('stop');
    });
    await expect(failing).rejects.toThrow('stop');
    const seen = await store.transact(session, async (t) => [t.summary, t.damaged, await t.table.get(['key'])]);
    expect(seen).toEqual([undefined, false, [undefined]]);
    expect(await store.transactShared((shared) => shared('suite').get([session]))).toEqual([undefined]);
    expect(await store.journal(session)).toEqual([]);
  });

  test('runs one session in turn, and shared changes under their lock', async (store, session) => {
    const count = (name: string) =>
      store.transact(name, async (t) => {
        await t.lockShared();
        const [total = 0] = await t.shared('suite').get([session]);
        const own = Number(t.summary ?? 0);
        await pause();
        t.summary = own + 1;
        t.shared('suite').set(session, Number(total) + 1);
      });
    await Promise.all(Array.from({ length: 12 }, (_, index) => count(`${session}-${index % 3}`)));
    expect(await store.transact(`${session}-0`, async (t) => t.summary)).toBe(4);
    expect(await store.transactShared((shared) => shared('suite').get([session]))).toEqual([12]);
  });

  test('pages a journal', async (store, session) => {
    await store.transact(session, async (t) => {
      t.summary = {};
      for (let seq = 0; seq < 300; seq++) t.append(record(session, seq, 'x'.repeat(5000)));
    });
    const seqs = async (from: number, limit?: number) =>
      (await store.journal(session, from, limit)).map(({ seq }) => seq);
    expect([await seqs(0, 2), await seqs(151, 2), await seqs(298), await seqs(300)]).toEqual([
      [0, 1],
      [151, 152],
      [298, 299],
      [],
    ]);
  });

  test('finds the first kept text, and forgets it on a reset', async (store, session) => {
    const keep = (text: string, seq: number) =>
      store.transact(session, async (t) => {
        t.summary = {};
        t.table.set('key', 1);
        t.append(record(session, seq));
        t.keepText([{ tool: 'readmail', field: `$[${seq}]`, seq, text }]);
      });
    const find = (needle: string, extent: 'recent' | 'all') =>
      store.transact(session, async (t) => (await t.findText(needle, extent))?.seq);
    for (const [seq, text] of ['oldneedle', 'x'.repeat(2_000_000), 'twice', 'atwiceé'].entries()) await keep(text, seq);
    const found = [
      await find('twice', 'recent'),
      await find('oldneedle', 'all'),
      await find('oldneedle', 'recent'),
      await find('readmail', 'all'),
    ];
    expect(found).toEqual([2, 0, undefined, undefined]);
    await store.transact(session, async (t) => {
      t.reset();
      t.summary = { again: true };
    });
    expect([await find('twice', 'all'), await store.transact(session, (t) => t.table.get(['key']))]).toEqual([
      undefined,
      [undefined],
    ]);
    expect(await store.journal(session)).toHaveLength(4);
  });

  test('sweeps idle sessions and expired values', async (store, session) => {
    const group = 'sweeping';
    await store.transact(session, async (t) => {
      t.summary = {};
      t.append(record(session, 0));
      for (const [key, expires] of [
        ['old', 1000],
        ['new', Date.now() + 1e6],
        ['lasting', undefined],
      ] as const)
        t.shared(group).set(key, key, expires);
    });
    await store.sweep(Date.now() - 60_000, Date.now());
    expect(await store.journal(session)).toHaveLength(1);
    expect((await store.listShared(group)).sort()).toEqual(['lasting', 'new']);
    expect(await store.sweep(Date.now() + 60_000, Date.now())).toBeGreaterThan(0);
    expect([await store.journal(session), await store.transact(session, async (t) => [t.summary, t.damaged])]).toEqual([
      [],
      [undefined, false],
    ]);
  });
}
