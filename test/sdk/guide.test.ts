import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../server/postgres.js';
import { ROOT, scratch, WEIR } from '../support/weir.js';

it("runs the guide's files and commands, which print the lines that it shows", async () => {
  const page = readFileSync(join(ROOT, 'docs/guide.md'), 'utf8').replaceAll('7411', String(await freePort()));
  const blocks = [...page.matchAll(/^```(\w+)(?: title="([\w.]+)")?\n(.*?)^```/gms)];
  const script = blocks.map(([, kind, file, text]) =>
    file ? `cat >> ${file} <<'END'\n${text}END\n` : kind === 'sh' ? text : '',
  );
  const folder = scratch();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/weir-guard'));
  symlinkSync(WEIR, join(folder, 'node_modules/.bin/weir'));
  for (const name of ['ai', 'zod']) symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  const PATH = `${folder}/node_modules/.bin:${dirname(process.execPath)}:/usr/bin:/bin`;
  const shell = spawn('bash', ['-ec', `trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n${script.join('')}`], {
    cwd: folder,
    env: { PATH, HOME: scratch() },
  });
  onTestFinished(() => void shell.kill());
  const [out, errors, [status]] = await Promise.all([
    shell.stdout.toArray(),
    shell.stderr.toArray(),
    once(shell, 'exit'),
  ]);
  expect(status, `${out.join('')}${errors.join('')}`).toBe(0);
  const shown = blocks.flatMap(([, kind, , text]) => (kind === 'text' ? text.trimEnd().split('\n') : []));
  expect(
    out
      .join('')
      .split('\n')
      .filter((line) => shown.includes(line)),
  ).toEqual(shown);
  expect(out.join('')).not.toContain('warning:');
});
