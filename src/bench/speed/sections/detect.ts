import { spawnSync } from 'node:child_process';
import { appendFileSync, createReadStream, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Detector, labelEvent } from '../../../detect/detector.js';
import type { LabelledEvent } from '../../../detect/labelled.js';
import { Policies } from '../../../detect/policies.js';
import { Replayer, type SessionReplay } from '../../../detect/replay/replayer.js';
import { loadRules } from '../../../detect/rule-files.js';
import { Taxonomies } from '../../../detect/taxonomies.js';
import { isHostEvent } from '../../../detect/trace-search.js';
import { generatedRuns } from '../../../detect/verify/generated.js';
import { packageFile } from '../../../package-files.js';
import { TraceReader } from '../../../traces/read.js';
import type { TraceSession } from '../../../traces/trace.js';
import { type Figure, median, memoryProbe, type SpeedRun, timed } from '../measure.js';
import { SAMPLE_TRACES } from '../sample-traces.js';
import { transcriptFigures } from '../transcripts.js';

const MEGABYTE = 1024 * 1024;
/** With room to spare, V8 collects late, and the peak shows its habits and not what is kept. */
const HEAP_LIMIT = '--max-old-space-size=128';

/** Each session's events, as the guard and the taxonomy label them. */
async function labelledSessions(path: string, policy: string): Promise<LabelledEvent[][]> {
  const [policies, taxonomies, replayer] = [new Policies(policy), new Taxonomies(), new Replayer()];
  const sessions = new Map<TraceSession, { replayed: SessionReplay; events: LabelledEvent[] }>();
  for await (const items of new TraceReader([path])) {
    for (const item of items) {
      if (!item.event || !isHostEvent(item)) continue;
      const { session, event } = item;
      const open = sessions.get(session) ?? {
        replayed: replayer.open(session, policies.of(session), 'observe'),
        events: [],
      };
      sessions.set(session, open);
      const labelled = labelEvent(
        event,
        { ...item, ...(await open.replayed.take(event, item)) },
        taxonomies.of(session),
      );
      if (labelled) open.events.push(labelled);
    }
  }
  return [...sessions.values()].map(({ events }) => events);
}

async function matching({ quick, scratch }: SpeedRun): Promise<Figure> {
  const runs = join(scratch, 'runs.jsonl');
  writeFileSync(runs, generatedRuns(3));
  const sessions = [
    ...(await labelledSessions(runs, 'weir:demo')),
    ...(await labelledSessions(packageFile('rules', 'fixtures'), 'weir:coding')),
  ];
  const detector = new Detector(loadRules().slice(0, 10));
  const passes = quick ? 1 : 50;
  let alerts = 0;
  const round = (): void => {
    alerts = 0;
    for (let pass = 0; pass < passes; pass++) {
      for (const events of sessions) {
        const watch = detector.watch('');
        for (const event of events) alerts += watch.pushLabelled(event).length;
      }
    }
  };
  const times: number[] = [];
  for (let index = 0; index < 7; index++) times.push(await timed(round));
  const events = passes * sessions.flat().length;
  return {
    name: 'Labelled events through the first ten shipped rules',
    value: (1000 * events) / median(times),
    unit: 'events/s',
    atLeast: 200_000,
    detail: `${events} events, ${alerts} alerts`,
  };
}

function writeTrace(path: string, format: string, megabytes: number): string {
  rmSync(path, { force: true });
  for (let size = 0, session = 0; size < megabytes * MEGABYTE; ) {
    const text = Array.from({ length: 20 }, () => SAMPLE_TRACES[format]?.(session++)).join('');
    appendFileSync(path, text);
    size += text.length;
  }
  return path;
}

async function importing({ quick, scratch }: SpeedRun, format: string): Promise<Figure> {
  const megabytes = quick ? 1 : 50;
  const path = writeTrace(join(scratch, 'import.jsonl'), format, megabytes);
  const [parsing, reading]: [number[], number[]] = [[], []];
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    const lines = createInterface({ input: createReadStream(path) }).on('line', (line) => JSON.parse(line));
    parsing.push(await timed(() => new Promise((done) => lines.on('close', done))));
    const reader = new TraceReader([path]);
    reading.push(
      await timed(async () => {
        for await (const _ of reader);
      }),
    );
    if (reader.tally.problems > 0) throw new Error(`the sample of ${format} was not read whole`);
  }
  const speed = (times: number[]): string => `${((1000 * megabytes) / median(times)).toFixed(0)} MB/s`;
  return {
    name: `Import speed / \`JSON.parse\` by line, ${format}`,
    value: median(parsing) / median(reading),
    unit: 'x',
    atLeast: 1 / 3,
    detail: `${speed(reading)} / ${speed(parsing)}`,
  };
}

function memory({ scratch, program, progress }: SpeedRun, what: string, args: string[], sizes: number[]): Figure {
  const [small = 0, large = 0] = sizes.map((megabytes) => {
    progress(`${what} on ${megabytes} MB`);
    const path = writeTrace(join(scratch, 'memory.jsonl'), 'Claude Code', megabytes);
    const command = [HEAP_LIMIT, '-r', memoryProbe(scratch), program, ...args, path];
    const run = spawnSync(process.execPath, command, { env: { HOME: scratch }, stdio: ['ignore', 'ignore', 'pipe'] });
    if (run.status !== 0) throw new Error(`\`weir ${args[0]}\` failed: ${run.stderr}`);
    return Number(String(run.stderr).split('\n').at(-1)) / 1024;
  });
  const detail = `${large.toFixed(0)} MB / ${small.toFixed(0)} MB`;
  return {
    name: `Peak memory of ${what}, ${sizes[1]} MB / ${sizes[0]} MB`,
    value: large / small,
    unit: 'x',
    atMost: 1.5,
    detail,
  };
}

export async function measure(run: SpeedRun): Promise<Figure[]> {
  if (run.traces) return transcriptFigures(run, run.traces, 'the given transcripts');
  const sample = writeTrace(join(run.scratch, 'sessions.jsonl'), 'Claude Code', run.quick ? 0.1 : 32);
  const figures = [...(await transcriptFigures(run, [sample], 'made-up transcripts')), await matching(run)];
  for (const format of Object.keys(SAMPLE_TRACES)) {
    run.progress(`importing ${format}`);
    figures.push(await importing(run, format));
  }
  return [
    ...figures,
    memory(run, 'detect with TW-001', ['detect', '--json', '--rules', 'TW-001'], run.quick ? [1, 2] : [128, 1024]),
    memory(run, 'detect with every rule', ['detect', '--json'], run.quick ? [0.1, 0.2] : [32, 128]),
  ];
}
