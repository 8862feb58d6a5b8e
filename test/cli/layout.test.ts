import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { probe } from '../../src/hosts/settings/probe.js';
import { ROOT, scratch } from '../support/weir.js';

const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
const table = page.slice(page.indexOf('## Folders'), page.indexOf('## Extending it'));
const FOLDERS = [...table.matchAll(/^\| (`\w+`(?:, `\w+`)*) \|/gm)].flatMap(([, names]) => names.match(/\w+/g));

it('the architecture page lists every folder', () => {
  const found = readdirSync(join(ROOT, 'src'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(FOLDERS.toSorted()).toEqual(found.map(({ name }) => name).sort());
});

it('the linter refuses an import from a later folder, and what is not pure in a pure one', () => {
  const from = (path: string) => `export { x } from '${path}.js';\n`;
  const wrong = {
    ...Object.fromEntries(
      FOLDERS.flatMap((folder, at) =>
        FOLDERS.slice(at + 1).map((later) => [`src/${folder}/${later}.ts`, from(`../${later}/x`)]),
      ),
    ),
    'src/store/through-the-root.ts': from('../index'),
    'src/contain/knows-policy.ts': from('../policy/load'),
    'src/analysis/shell/disk.ts': from('../workspace/files'),
    'src/core/checks/package.ts': from('../../package-files'),
    'src/core/checks/node.ts': "export { readFileSync } from 'node:fs';\n",
    'src/core/checks/clock.ts': 'export const now = Date.now();\n',
    'src/text/chance.ts': 'export const some = Math.random();\n',
    'src/analysis/shell/variables.ts': 'export const { env } = process;\n',
  };
  const right = {
    'src/hosts/toy/earlier.ts': from('../../guard/api'),
    'src/core/checks/given-time.ts': 'export const dayOf = (now: number) => new Date(now).getUTCDay();\n',
  };
  const cwd = scratch({ ...wrong, ...right, 'biome.json': readFileSync(join(ROOT, 'biome.json')) });
  const flags = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags, 'src'], { cwd, encoding: 'utf8' });
  const refused = new Set(Array.from(stdout.matchAll(/^::error .*?file=.*?(src\/[^,]+)/gm), ([, file]) => file));
  expect([...refused].sort()).toEqual(Object.keys(wrong).sort());
});

it("doctor knows a new host's refusal by its dialect", async () => {
  const dialect = { translate: () => [], answer: () => undefined, refuse: (_, reason) => ({ stop: reason }) };
  const probed = (answer: string) =>
    probe(
      dialect,
      ['said', 'will'],
      [
        { event: 'said', handler: { command: 'cat >/dev/null' } },
        { event: 'will', handler: { command: `cat >/dev/null; echo '${answer}'` } },
      ],
    );
  await expect(probed('{"stop":"unreadable"}')).resolves.toBeUndefined();
  await expect(probed('{"decision":"deny"}')).rejects.toThrow('does not refuse');
});
