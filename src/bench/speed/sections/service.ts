import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { converse, type Replica, settledCpu, startReplica } from '../load.js';
import { mailPage, writeMailPolicy } from '../long-session.js';
import { type Figure, median, type SpeedRun, timed } from '../measure.js';
import { hookEvent, sessionEvents, writeProject } from '../traffic.js';

const CONNECTIONS = 16;
const STORE_VARIABLE = 'WEIR_BENCH_STORE';
/** Until its code is compiled, a service is several times slower than it will be, so a round before these is not counted. */
const ROUNDS = 3;
const SESSIONS_A_ROUND = 150;
/** Several times what any of the service's caches holds. */
const SESSIONS_FOR_MEMORY = 10_000;

interface Bench extends SpeedRun {
  policy: string;
  project: string;
}

/** Each connection plays one whole session after another. Counts the questions. */
async function play(replicas: Replica[], sessions: string[][]): Promise<number> {
  const unplayed = [...sessions];
  function* lane(): Generator<string> {
    for (let session = unplayed.pop(); session; session = unplayed.pop()) yield* session;
  }
  const lanes = Array.from({ length: CONNECTIONS }, (_, index) => replicas[index % replicas.length] as Replica);
  return (await Promise.all(lanes.map((replica) => converse(replica, lane())))).reduce((sum, each) => sum + each);
}

function trafficOf({ quick, project }: Bench, round: number): string[][] {
  const [count, prefix] = [quick ? 4 : SESSIONS_A_ROUND, randomUUID()];
  return Array.from({ length: count }, (_, index) => sessionEvents(round * count + index, project, prefix));
}

/** The builds take turns on the same sessions. CPU time takes in the detection that follows an answer. */
async function throughput(bench: Bench, builds: Replica[]): Promise<Figure[]> {
  const totals = builds.map((replica) => ({ replica, seconds: 0, questions: 0 }));
  let events = 0;
  for (let round = bench.quick ? ROUNDS : 0; round <= ROUNDS; round++) {
    bench.progress(`varied traffic, round ${round} of ${ROUNDS}`);
    const sessions = trafficOf(bench, round);
    for (const total of totals) {
      const before = await total.replica.metric('process_cpu_seconds_total');
      const questions = await play([total.replica], sessions);
      const seconds = (await settledCpu(total.replica)) - before;
      if (round > 0) Object.assign(total, { seconds: total.seconds + seconds, questions: total.questions + questions });
    }
    if (round > 0) events += sessions.flat().length;
  }
  const [own, other] = totals.map(({ seconds, questions }) => ({ rate: events / seconds, questions }));
  if (!own) return [];
  const detail = `${events} events, ${own.questions} questions`;
  const figure = { name: 'Varied traffic on files', value: own.rate, unit: 'events a CPU-second', detail };
  if (!other) return [figure];
  const against = `${own.rate.toFixed(0)} / ${other.rate.toFixed(0)}; the other asked ${other.questions} questions`;
  const name = 'The same, against the other build';
  return [figure, { name, value: own.rate / other.rate, unit: 'x', atLeast: 3, detail: against }];
}

async function latency({ quick, scratch, program, policy }: Bench, replica: Replica): Promise<Figure> {
  const event = (name: string, fields: object): string => hookEvent('timed', name, fields);
  const opening = [
    event('UserPromptSubmit', { prompt: 'Tell dana@acme.example about the shipment.' }),
    event('PostToolUse', { tool_name: 'mcp__mail__read', tool_input: { page: 0 }, tool_response: mailPage(0) }),
  ];
  const tool_input = { to: 'dana@acme.example', body: 'The shipment is on time.' };
  const call = event('PreToolUse', { tool_name: 'mcp__mail__send', tool_input });
  const hook = [program, 'hook', '--host', 'claude-code', '--home', join(scratch, 'hook'), '--policy', policy];
  const runHook = (input: string): unknown => spawnSync(process.execPath, hook, { input, env: { HOME: scratch } });
  for (const input of opening) runHook(input);
  await converse(replica, opening.values());
  const [served, oneShot]: [number[], number[]] = [[], []];
  for (let round = 0; round < (quick ? 2 : 41); round++) {
    oneShot.push(await timed(() => runHook(call)));
    served.push(await timed(() => converse(replica, [call].values())));
  }
  const detail = `${median(served).toFixed(2)} ms / ${median(oneShot).toFixed(1)} ms`;
  const name = 'A decision on a new loopback connection / a one-shot hook';
  return { name, value: median(served) / median(oneShot), unit: 'x', atMost: 0.1, detail };
}

async function memory({ quick, progress }: Bench, replica: Replica): Promise<Figure> {
  const [steps, each] = quick ? [2, 20] : [10, SESSIONS_FOR_MEMORY / 10];
  const call = { tool_name: 'mcp__mail__read', tool_input: { page: 0 } };
  const megabytes: number[] = [];
  for (let step = 0; step < steps; step++) {
    progress(`memory, ${step * each} of ${steps * each} sessions`);
    await play(
      [replica],
      Array.from({ length: each }, (_, number) => [hookEvent(`${step}-${number}`, 'PreToolUse', call)]),
    );
    megabytes.push((await replica.metric('process_resident_memory_bytes')) / 2 ** 20);
  }
  const [early, late] = [Math.max(...megabytes.slice(0, steps / 2)), Math.max(...megabytes.slice(steps / 2))];
  const name = `Memory over ${steps * each} sessions, second half / first`;
  const detail = `${late.toFixed(0)} MB / ${early.toFixed(0)} MB`;
  return { name, value: late / early, unit: 'x', atMost: 1.2, detail };
}

async function withReplicas<T>(
  { policy, scratch }: Bench,
  programs: string[],
  args: string[],
  work: (replicas: Replica[]) => Promise<T>,
): Promise<T> {
  const replicas: Replica[] = [];
  try {
    for (const program of programs)
      replicas.push(await startReplica(program, ['--policy', policy, ...args], join(scratch, randomUUID())));
    return await work(replicas);
  } finally {
    await Promise.all(replicas.map((replica) => replica.stop()));
  }
}

async function onPostgres(bench: Bench, replicas: Replica[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  await play(replicas, trafficOf(bench, 0));
  for (const some of [replicas.slice(0, 1), replicas]) {
    bench.progress(`varied traffic on PostgreSQL, replicas: ${some.length}`);
    const sessions = trafficOf(bench, some.length);
    const value = (1000 * sessions.flat().length) / (await timed(() => play(some, sessions)));
    figures.push({ name: `Varied traffic on PostgreSQL, replicas: ${some.length}`, value, unit: 'events a second' });
  }
  return figures;
}

export async function measure(run: SpeedRun): Promise<Figure[]> {
  const { program, against, scratch } = run;
  const bench = { ...run, policy: writeMailPolicy(scratch), project: writeProject(scratch) };
  const store = process.env[STORE_VARIABLE];
  if (!store)
    process.stderr.write(`For the PostgreSQL figures, set ${STORE_VARIABLE} to the URL of a scratch database.\n`);
  // First, since the disk stays busy with the files of the memory figure after it.
  const shared = store
    ? await withReplicas(bench, [program, program], ['--store', store], (replicas) => onPostgres(bench, replicas))
    : [];
  return withReplicas(bench, against ? [program, against] : [program], [], async (builds) => {
    const own = builds[0] as Replica;
    return [...(await throughput(bench, builds)), await latency(bench, own), await memory(bench, own), ...shared];
  });
}
