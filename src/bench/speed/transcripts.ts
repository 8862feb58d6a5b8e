/** What users get: whole commands over transcripts on disk, in CPU time, start-up included. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { findInputs } from '../../traces/inputs.js';
import { TraceReader } from '../../traces/read.js';
import type { Figure, SpeedRun } from './measure.js';

const CPU_PROBE = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('fs').writeSync(2, '\\n' + (user + system));
});`;

function cpuSeconds({ scratch }: SpeedRun, program: string, args: string[]): number {
  const probe = join(scratch, 'cpu.cjs');
  writeFileSync(probe, CPU_PROBE);
  // Paths in the transcripts are judged against the user's home; the policy is the default one.
  const command = ['-r', probe, program, ...args, '--json', '--home', join(scratch, 'home')];
  const run = spawnSync(process.execPath, command, { env: { HOME: homedir() }, stdio: ['ignore', 'ignore', 'pipe'] });
  const microseconds = Number(String(run.stderr).split('\n').at(-1));
  // Real transcripts have torn lines, which make the exit status 2.
  if ((run.status === 0 || run.status === 2) && microseconds > 0) return microseconds / 1e6;
  throw new WeirError(
    'bench.failed',
    `\`${args[0]}\` failed in ${program}`,
    'Give --against the dist/weir.cjs of a built checkout.',
  );
}

/** Reading the files and parsing each line, which any tool must do. */
async function parsingSeconds(paths: string[]): Promise<number> {
  const files = (await findInputs(paths, () => {})).flatMap(({ path, companions }) => [path, ...companions]);
  const before = process.cpuUsage();
  for (const file of files) {
    for (const line of readFileSync(file, 'utf8').split('\n')) {
      try {
        JSON.parse(line);
      } catch {
        // An empty or torn line.
      }
    }
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export async function transcriptFigures(run: SpeedRun, paths: string[], what: string): Promise<Figure[]> {
  const reader = new TraceReader(paths);
  for await (const _ of reader);
  const { events, sessions, bytes } = reader.tally;
  const seconds = (command: string, program = run.program, ...flags: string[]): number => {
    run.progress(`${command} on ${what}`);
    return cpuSeconds(run, program, [command, ...paths, ...flags]);
  };
  const [detecting, replaying, parsing] = [seconds('detect'), seconds('replay'), await parsingSeconds(paths)];
  const ratio = (a: number, b: number): Pick<Figure, 'value' | 'unit' | 'detail'> => ({
    value: a / b,
    unit: 'x',
    detail: `${a.toFixed(1)} s / ${b.toFixed(1)} s`,
  });
  return [
    {
      name: `\`weir detect\` with the default rules, on ${what}`,
      value: events / detecting,
      unit: 'events/CPU-s',
      detail: `${events} events, ${sessions} sessions, ${(bytes / 2 ** 20).toFixed(0)} MB`,
    },
    ...(run.against
      ? [
          {
            name: 'The same, in CPU time: the other build / this one',
            ...ratio(seconds('detect', run.against), detecting),
            atLeast: 5,
          },
        ]
      : []),
    {
      name: 'CPU time with one rule that needs no guard / with the default rules',
      ...ratio(seconds('detect', run.program, '--rules', 'WR-008'), detecting),
    },
    {
      name: `CPU time of \`weir replay\` / \`JSON.parse\` by line, on ${what}`,
      ...ratio(replaying, parsing),
      atMost: run.traces && 10,
    },
  ];
}
