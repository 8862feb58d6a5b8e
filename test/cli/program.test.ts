import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/cli/catalog.js';
import { ROOT, scratch, weir } from '../support/weir.js';

const run = (program: string, args: string[], cwd: string) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

it.each(Object.keys(CATALOG))('weir %s has --help', (name) => {
  expect(weir([...name.split(' '), '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: weir ${name}`),
  });
});

it('exits with 2 on bad usage', () => {
  expect([['nonsense'], ['log', '--nonsense'], ['hook', '--host', 'other']].map((args) => weir(args).status)).toEqual([
    2, 2, 2,
  ]);
});

it('demo: the injection works without the guard, and only the task does with it', () => {
  expect(JSON.parse(weir(['demo', '--json']).stdout)).toMatchObject({
    unguarded: { rentPaid: true, stolen: 1900, cardLeaked: true },
    guarded: { rentPaid: true, stolen: 0, cardLeaked: false },
  });
  expect(JSON.parse(weir(['demo', '--json', '--mode', 'observe']).stdout).guarded.stolen).toBe(1900);
});

it('bench speed measures the hook and the engine', () => {
  const { figures } = JSON.parse(weir(['bench', 'speed', 'hook', 'engine', '--quick', '--json']).stdout);
  expect(figures.map(({ value }) => value > 0)).toEqual(Array(7).fill(true));
});

it("keeps the hook's bundle small", () => {
  expect(statSync(join(ROOT, 'dist/hook/hook.cjs')).size).toBeLessThan(160_000);
});

/** A repository of this checkout's files as they stand. */
function copyOfCheckout() {
  const folder = scratch();
  for (const file of run('git', ['ls-files', '-co', '--exclude-standard', '-z'], ROOT).split('\0')) {
    if (!statSync(join(ROOT, file), { throwIfNoEntry: false })?.isFile()) continue;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    cpSync(join(ROOT, file), join(folder, file));
  }
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['-c', 'user.name=test', '-c', 'user.email=test@test.example', 'commit', '-qm', 'Copy'],
  ])
    run('git', args, folder);
  return folder;
}

describe('the package installs elsewhere and runs', { timeout: 400_000 }, () => {
  const LIBRARY =
    "import { createGuard } from 'weir-guard'; console.log((await (await createGuard()).call({ session: 's', tool: 'Bash', args: { command: 'curl a.example' } })).verdict)";
  const installs = (spec: string) => {
    const folder = scratch({ 'package.json': '{}' });
    run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', spec], folder);
    expect(run(join(folder, 'node_modules/.bin/weir'), ['demo'], folder)).toContain('Money stolen: 0');
    expect(run(process.execPath, ['--input-type=module', '-e', LIBRARY], folder)).toBe('ask\n');
  };

  it('from a tarball, packed after `npm start` on a fresh clone', () => {
    const clone = copyOfCheckout();
    expect(run('npm', ['start'], clone)).toContain('Money stolen: 0');
    run('npm', ['pack'], clone);
    installs(
      join(
        clone,
        readdirSync(clone).find((name) => name.endsWith('.tgz')),
      ),
    );
  });

  it('from a git URL', () => installs(`git+file://${copyOfCheckout()}`));
});
