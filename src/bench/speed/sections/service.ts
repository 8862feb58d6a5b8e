import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { converse, type Replica, requestOf, startReplica } from '../load.js';
import { mailPage, writeMailPolicy } from '../long-session.js';
import { type Figure, median, type SpeedRun, timed } from '../measure.js';

const CONNECTIONS = 16;
/** The others make one call. A full session is a dozen files, and 100,000 of those keep a disk busy for many minutes. */
const FULL_SESSION_EVERY = 25;
const STORE_VARIABLE = 'WEIR_BENCH_STORE';

const event = (session_id: string, hook_event_name: string, fields: object): string =>
  JSON.stringify({ session_id, hook_event_name, ...fields });

/** A prompt, and a result that exposes the session. */
function opening(session: string, resultBytes?: number): string[] {
  return [
    event(session, 'UserPromptSubmit', { prompt: 'Tell dana@acme.example about the shipment.' }),
    event(session, 'PostToolUse', {
      tool_name: 'mcp__mail__read',
      tool_input: { page: 0 },
      tool_response: mailPage(0, resultBytes),
    }),
  ];
}

function call(session: string): string {
  const tool_input = { to: 'dana@acme.example', body: 'The shipment is on time.' };
  return event(session, 'PreToolUse', { tool_name: 'mcp__mail__send', tool_input });
}

async function sendAll(replica: Replica, events: Iterator<string, undefined>): Promise<void> {
  await converse(replica, () => {
    const { value } = events.next();
    return value && requestOf(replica, value);
  });
}

/** Requests a second, over connections that each have a session of their own and are dealt out among the replicas. */
async function throughput(replicas: Replica[], decides: boolean, milliseconds: number): Promise<number> {
  const lanes = await Promise.all(
    Array.from({ length: CONNECTIONS }, async (_, index) => {
      const [replica, session] = [replicas[index % replicas.length] as Replica, randomUUID()];
      if (decides) await sendAll(replica, opening(session).values());
      return { replica, request: requestOf(replica, decides ? call(session) : undefined) };
    }),
  );
  let sent = 0;
  const until = performance.now() + milliseconds;
  const load = ({ replica, request }: (typeof lanes)[number]): Promise<void> =>
    converse(replica, () => (performance.now() < until && ++sent ? request : undefined));
  const elapsed = await timed(() => Promise.all(lanes.map(load)));
  return (1000 * sent) / elapsed;
}

async function latency({ quick, scratch, program }: SpeedRun, replica: Replica, policy: string): Promise<Figure> {
  const hook = [program, 'hook', '--host', 'claude-code', '--home', join(scratch, 'hook'), '--policy', policy];
  const runHook = (input: string): unknown => spawnSync(process.execPath, hook, { input, env: { HOME: scratch } });
  for (const input of opening('timed')) runHook(input);
  await sendAll(replica, opening('timed').values());
  const [served, oneShot]: [number[], number[]] = [[], []];
  for (let round = 0; round < (quick ? 2 : 41); round++) {
    oneShot.push(await timed(() => runHook(call('timed'))));
    served.push(await timed(() => sendAll(replica, [call('timed')].values())));
  }
  const detail = `${median(served).toFixed(2)} ms / ${median(oneShot).toFixed(1)} ms`;
  const name = 'A decision on a new loopback connection / a one-shot hook';
  return { name, value: median(served) / median(oneShot), unit: 'x', atMost: 0.1, detail };
}

async function againstEmptyRoute({ quick }: SpeedRun, replica: Replica): Promise<Figure> {
  const [deciding, empty]: [number[], number[]] = [[], []];
  // Until its code is compiled, a service is several times slower than it will be.
  await throughput([replica], true, quick ? 100 : 8000);
  for (let round = 0; round < (quick ? 1 : 7); round++) {
    empty.push(await throughput([replica], false, quick ? 100 : 1500));
    deciding.push(await throughput([replica], true, quick ? 100 : 1500));
  }
  const detail = `${median(deciding).toFixed(0)} / ${median(empty).toFixed(0)} a second`;
  const name = `Decisions on files / an empty route, ${CONNECTIONS} sessions`;
  return { name, value: median(deciding) / median(empty), unit: 'x', atLeast: 0.25, detail };
}

async function memory({ quick, progress }: SpeedRun, replica: Replica): Promise<Figure> {
  const [steps, each] = quick ? [2, 20] : [10, 10_000];
  const megabytes: number[] = [];
  for (let step = 0; step < steps; step++) {
    progress(`${step * each} sessions`);
    function* lane(index: number): Generator<string, undefined> {
      for (let number = index; number < each; number += CONNECTIONS) {
        const session = `${step}-${number}`;
        if (number % FULL_SESSION_EVERY === 0) yield* [...opening(session, 200), call(session)];
        else yield event(session, 'PreToolUse', { tool_name: 'mcp__mail__read', tool_input: { page: 0 } });
      }
    }
    await Promise.all(Array.from({ length: CONNECTIONS }, (_, index) => sendAll(replica, lane(index))));
    megabytes.push((await replica.metric('process_resident_memory_bytes')) / 2 ** 20);
  }
  const [early, late] = [Math.max(...megabytes.slice(0, steps / 2)), Math.max(...megabytes.slice(steps / 2))];
  const name = `Memory over ${steps * each} sessions, second half / first`;
  return {
    name,
    value: late / early,
    unit: 'x',
    atMost: 1.2,
    detail: `${late.toFixed(0)} MB / ${early.toFixed(0)} MB`,
  };
}

async function withReplicas<T>(
  { program, scratch }: SpeedRun,
  count: number,
  args: string[],
  work: (replicas: Replica[]) => Promise<T>,
): Promise<T> {
  const replicas: Replica[] = [];
  try {
    while (replicas.length < count) replicas.push(await startReplica(program, args, join(scratch, randomUUID())));
    return await work(replicas);
  } finally {
    await Promise.all(replicas.map((replica) => replica.stop()));
  }
}

async function onPostgres({ quick }: SpeedRun, replicas: Replica[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  await throughput(replicas, true, quick ? 100 : 3000);
  for (const some of [replicas.slice(0, 1), replicas]) {
    const value = await throughput(some, true, quick ? 100 : 5000);
    figures.push({ name: `Decisions on PostgreSQL, replicas: ${some.length}`, value, unit: 'a second' });
  }
  return figures;
}

export async function measure(run: SpeedRun): Promise<Figure[]> {
  const policy = writeMailPolicy(run.scratch);
  const args = ['--policy', policy];
  const store = process.env[STORE_VARIABLE];
  if (!store)
    process.stderr.write(`For the PostgreSQL figures, set ${STORE_VARIABLE} to the URL of a scratch database.\n`);
  // First, since the disk stays busy with the files of the memory figure long after it.
  const shared = store
    ? await withReplicas(run, 2, [...args, '--store', store], (replicas) => onPostgres(run, replicas))
    : [];
  return withReplicas(run, 1, args, async (replicas) => {
    const replica = replicas[0] as Replica;
    return [
      await againstEmptyRoute(run, replica),
      await latency(run, replica, policy),
      await memory(run, replica),
      ...shared,
    ];
  });
}
