import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Database } from '../../../store/postgres/database.js';
import { PostgresStore } from '../../../store/postgres/postgres-store.js';
import { type Replica, startReplica } from '../load.js';
import { writeMailPolicy } from '../long-session.js';
import { addressOf, customerOf, loadSessions, SPAN_MS } from '../many-sessions.js';
import { type Figure, percentile, type SpeedRun, timed } from '../measure.js';

const STORE_VARIABLE = 'WEIR_BENCH_STORE';
const PAGE = 50;

interface Filled {
  count: number;
  replica: Replica;
  /** Of the index, once the sessions were there. */
  milliseconds: number;
}

/** Each round asks for something else, so that no answer is a repeat. `number` is that of a session with a stop. */
type Path = (number: number, count: number) => string;

const placeOf: Path = (number, count) =>
  `${Math.floor(Date.now() - SPAN_MS * 0.4 * (number / count))}-${'0'.repeat(32)}`;
const CASES: [name: string, path: Path, atMost?: number][] = [
  ['A search for one value', (number) => `sessions?q=${addressOf(customerOf(number))}`, 3],
  ['A search of stopped calls for one value', (number) => `stops?q=${customerOf(number)}`, 3],
  ['The sessions of one context', (number) => `sessions?context=customer=${customerOf(number)}`, 3],
  ['The first page of sessions', () => 'sessions?', 3],
  ['A later page', (...at) => `sessions?before=${placeOf(...at)}`, 3],
  ["A page of one agent's sessions", (number) => `sessions?agent=agent-${number % 7}`, 3],
  ["A page of one rule's stops", () => 'stops?rule=origin.unvouched', 3],
  ['A page of the last day', () => `sessions?since=${Date.now() - 86_400_000}`, 3],
  ['A search for a word that every session holds', () => 'sessions?q=depot'],
];

async function get({ port, reviewerToken }: Replica, path: string): Promise<{ total: number; unindexed?: number }> {
  const headers = { authorization: `Bearer ${reviewerToken}` };
  const answer = await fetch(`http://127.0.0.1:${port}/v1/${path}&limit=${PAGE}`, { headers });
  if (!answer.ok) throw new Error(`the service answered ${answer.status} to ${path}: ${await answer.text()}`);
  return answer.json() as ReturnType<typeof get>;
}

/** A service on a schema of its own, so that both sizes can take turns. */
async function withSessions<T>(
  { program, scratch, progress }: SpeedRun,
  { store, policy }: { store: string; policy: string },
  count: number,
  work: (filled: Filled) => Promise<T>,
): Promise<T> {
  const [schema, url] = [`weir_bench_${randomUUID().slice(0, 8)}`, new URL(store)];
  url.searchParams.set('options', `-csearch_path=${schema}`);
  const database = new Database(url.href);
  let replica: Replica | undefined;
  try {
    await database.query(`create schema ${schema}`);
    await (await PostgresStore.open(url.href)).close();
    progress(`loading ${count} sessions`);
    await loadSessions(database, policy, count);
    const started = await startReplica(program, ['--policy', policy, '--store', url.href], join(scratch, schema));
    replica = started;
    const milliseconds = await timed(async () => {
      for (let left = count; left > 0; left = (await get(started, 'sessions?wait=5')).unindexed ?? 0)
        progress(`indexing ${left} sessions`);
    });
    if ((await get(started, 'sessions?')).total !== count) throw new Error('the index lacks sessions');
    return await work({ count, replica, milliseconds });
  } finally {
    await replica?.stop();
    await database.query(`drop schema if exists ${schema} cascade`).finally(() => database.close());
  }
}

async function compare({ quick }: SpeedRun, sizes: [Filled, Filled]): Promise<Figure[]> {
  const figures: Figure[] = [];
  const [few, many] = sizes.map(({ count }) => count.toLocaleString('en'));
  for (const [name, pathOf, atMost] of CASES) {
    const times: [number[], number[]] = [[], []];
    const rounds = quick ? 1 : atMost ? 61 : 5;
    for (let round = 0; round < rounds; round++)
      for (const [index, { count, replica }] of sizes.entries()) {
        const path = pathOf(10 * Math.floor((count * (round + 0.5)) / rounds / 10), count);
        const ask = async (): Promise<void> => {
          if ((await get(replica, path)).total === 0) throw new Error(`${path} found nothing`);
        };
        times[index]?.push(await timed(ask));
      }
    // A request passes through three processes, and waiting for a core would hide the difference.
    const [small, large] = times.map((each) => percentile(each, 0.1)) as [number, number];
    const detail = `${large.toFixed(1)} ms / ${small.toFixed(1)} ms`;
    figures.push({ name: `${name}, ${many} sessions / ${few}`, value: large / small, unit: 'x', atMost, detail });
  }
  const { count, milliseconds } = sizes[1];
  return [
    ...figures,
    { name: 'Sessions indexed, as after an upgrade', value: (1000 * count) / milliseconds, unit: 'a second' },
  ];
}

export async function measure(run: SpeedRun): Promise<Figure[]> {
  const store = process.env[STORE_VARIABLE];
  if (!store) {
    process.stderr.write(`For the search figures, set ${STORE_VARIABLE} to the URL of a scratch database.\n`);
    return [];
  }
  const setting = { store, policy: writeMailPolicy(run.scratch) };
  const [few, many] = run.quick ? [100, 300] : [1000, 100_000];
  return withSessions(run, setting, few, (small) =>
    withSessions(run, setting, many, (large) => compare(run, [small, large])),
  );
}
