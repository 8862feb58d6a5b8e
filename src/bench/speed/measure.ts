import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** One figure of `weir bench speed`. */
export interface Figure {
  name: string;
  value: number;
  /** `x` for a ratio, else `ms`, `MB`, `events/s`. */
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** The raw numbers behind a ratio. */
  detail?: string;
}

export interface SpeedRun {
  /** Fewer rounds and smaller inputs: shows that the benchmark runs, not how fast Weir is. */
  quick: boolean;
  /** An empty folder, removed afterwards. */
  scratch: string;
  /** The path of the built `weir`. */
  program: string;
  /** For `detect`: real transcripts. */
  traces?: string[];
  /** Another build of `weir` to compare with. */
  against?: string;
  progress(text: string): void;
}

/** What each file in `sections/` exports as `measure`. */
export type SpeedSection = (run: SpeedRun) => Promise<Figure[]>;

export function percentile(samples: number[], fraction: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? Number.NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5);
}

/** Milliseconds that `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** On Linux `maxRSS` starts from the parent's, so the kernel's own count for this program is read instead. */
const MEMORY_PROBE = String.raw`process.on('exit', () => {
  const fs = require('fs');
  const status = fs.existsSync('/proc/self/status') ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  fs.writeSync(2, /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS));
});`;

/** A file for `node -r`: the process then ends its standard error with its peak memory, in kilobytes. */
export function memoryProbe(folder: string): string {
  const probe = join(folder, 'memory.cjs');
  writeFileSync(probe, MEMORY_PROBE);
  return probe;
}
