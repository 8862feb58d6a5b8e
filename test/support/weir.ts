import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, it } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const WEIR = join(ROOT, 'dist/weir.cjs');
/** Third-party test data, read in place. */
export const DATA = resolve(ROOT, '../shared/data');
/** Where `.ci/setup.d` installs outside programs. */
export const TOOLS = process.env.WEIR_TEST_TOOLS ?? join(ROOT, '.tools');

const made: string[] = [];
afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** Each file under a folder, with its bytes as text. A process that still runs there may take a lock away meanwhile. */
export function filesUnder(folder: string): [path: string, text: string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    try {
      return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [[path, readFileSync(path, 'latin1')]] : [];
    } catch (error) {
      if (error.code === 'ENOENT') return [];
      throw error;
    }
  });
}

/** A fresh folder holding `files`, removed when the test file ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'weir-test-')));
  made.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built `weir` with an emptied environment and a fresh HOME. */
export function weir(args: string[], options: { input?: string | Uint8Array; cwd?: string; env?: object } = {}) {
  const env = { PATH: process.env.PATH, HOME: scratch(), ...options.env };
  const run = spawnSync(process.execPath, [WEIR, ...args], { ...options, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

export function jsonLines(text: string) {
  return text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}

/** A suite that needs something from outside: it skips and says why where that is missing, and fails in CI. */
export function describeWith(need: { what: string; present: boolean }, name: string, suite: () => void) {
  if (need.present) return describe(name, suite);
  const reason = `${name}: needs ${need.what}`;
  if (!process.env.CI) {
    console.warn(`skipped ${reason}`);
    return it.skip(reason, () => {});
  }
  return it(reason, () => {
    throw new Error(`${need.what} is missing, and CI skips nothing`);
  });
}

export const SHARED_DATA = { what: 'the test data in ../shared/data', present: existsSync(DATA) };
