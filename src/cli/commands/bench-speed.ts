import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, type Command } from 'commander';
import type { Figure, SpeedRun, SpeedSection } from '../../bench/speed/measure.js';
import { packageFile } from '../../package-files.js';
import { repeated } from '../options.js';
import { print, printJson, progress, table } from '../output.js';

const SECTIONS = ['hook', 'sandbox', 'engine', 'gateway', 'detect', 'lab', 'service', 'search'];

function meetsTarget({
  value,
  atMost = Number.POSITIVE_INFINITY,
  atLeast = Number.NEGATIVE_INFINITY,
}: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

function rowOf(figure: Figure & { section: string; met: boolean }): string[] {
  const amount = (value: number): string =>
    `${Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 })} ${figure.unit}`;
  const bounds = [
    figure.atMost === undefined ? '' : `at most ${amount(figure.atMost)}`,
    figure.atLeast === undefined ? '' : `at least ${amount(figure.atLeast)}`,
  ];
  return [
    figure.section,
    figure.name,
    amount(figure.value),
    bounds.join('') + (figure.met ? '' : ' (missed)'),
    figure.detail ?? '',
  ];
}

async function measureSection(
  section: string,
  options: Pick<SpeedRun, 'quick' | 'traces' | 'against'>,
): Promise<Figure[]> {
  const { measure }: { measure: SpeedSection } = await import(`../../bench/speed/sections/${section}.ts`);
  const scratch = mkdtempSync(join(tmpdir(), 'weir-speed-'));
  const status = progress();
  try {
    return await measure({
      ...options,
      scratch,
      program: packageFile('dist', 'weir.cjs'),
      progress: (text) => status.update(`${section}: ${text}`),
    });
  } finally {
    status.update(`${section}: removing its files`);
    rmSync(scratch, { recursive: true, force: true });
    status.done();
  }
}

export function define(command: Command): void {
  command
    .addArgument(new Argument('[sections...]', 'what to measure (default: all)').choices(SECTIONS))
    .option('--quick', 'few rounds and small inputs, with no targets checked')
    .option('--traces <path>', 'for detect: real transcripts, such as ~/.claude/projects; may be repeated', repeated)
    .option('--against <file>', "for detect and service: another build's dist/weir.cjs, to compare with")
    .option('--json', 'print the figures as JSON')
    .action(
      async (chosen: string[], { quick = false, json, traces, against }: Partial<SpeedRun> & { json?: boolean }) => {
        const figures = [];
        for (const section of chosen.length > 0 ? chosen : SECTIONS) {
          for (const figure of await measureSection(section, { quick, traces, against }))
            figures.push({ section, ...figure, met: meetsTarget(figure) });
        }
        const machine = `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`;
        if (json) printJson({ version: 1, machine, quick, figures });
        else print(`${table(['Section', 'Figure', 'Value', 'Target', 'Detail'], figures.map(rowOf))}\n\n${machine}`);
        if (!quick && figures.some(({ met }) => !met)) process.exitCode = 1;
      },
    );
}
