/** A passed self-test holds until the machine, the user or bubblewrap changes, or a sandbox fails to start. */
import { readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { sandboxFiles } from './folders.js';
import { textOf } from './paths.js';
import type { SelfTest } from './self-test.js';

function stampOf(program: string | undefined): string {
  if (process.platform !== 'linux' || program === undefined) return '';
  const { ino, size, ctimeMs } = statSync(program, { throwIfNoEntry: false }) ?? {};
  const machine = [textOf('/proc/sys/kernel/random/boot_id'), readlinkSync('/proc/self/ns/user'), process.getuid?.()];
  return [program, ino, size, ctimeMs, ...machine].join(' ');
}

function lastPassed(home: string): (SelfTest & { stamp?: string }) | undefined {
  try {
    return JSON.parse(textOf(sandboxFiles(home).tested) ?? '');
  } catch {
    return undefined;
  }
}

export function forgetSelfTest(home: string): void {
  rmSync(sandboxFiles(home).tested, { force: true });
}

export async function testedBubblewrap(home: string): Promise<SelfTest> {
  const files = sandboxFiles(home);
  const program = textOf(files.program)?.trim();
  const [stamp, last] = [stampOf(program), lastPassed(home)];
  if (last?.bubblewrap && last.stamp === stamp) return last;
  const test = (await import('./self-test.js')).selfTest(program);
  if (test.bubblewrap) writeFileSync(files.tested, JSON.stringify({ ...test, stamp }), { mode: 0o600 });
  return test;
}
