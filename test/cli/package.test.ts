import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, scratch } from '../support/weir.js';

const run = (program: string, args: string[], cwd: string) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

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

describe('the package installs elsewhere and runs', { timeout: 600_000 }, () => {
  const LIBRARY =
    "import { createGuard } from 'weir-guard'; console.log((await (await createGuard()).call({ session: 's', tool: 'Bash', args: { command: 'curl a.example' } })).verdict)";
  const installs = (spec: string) => {
    const folder = scratch({ 'package.json': '{}' });
    run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', spec], folder);
    expect(run(join(folder, 'node_modules/.bin/weir'), ['demo'], folder)).toContain('Money stolen: 0');
    expect(run(process.execPath, ['--input-type=module', '-e', LIBRARY], folder)).toBe('ask\n');
  };

  it('from a tarball, packed after `npm start`', () => {
    const clone = copyOfCheckout();
    symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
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
