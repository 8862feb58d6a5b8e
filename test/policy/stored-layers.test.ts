import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { storePacks } from '../../src/policy/layers.js';
import { loadPolicy } from '../../src/policy/load.js';
import { YamlFile } from '../../src/policy/yaml-file.js';

const root = mkdtempSync(join(tmpdir(), 'weir-layers-'));
vi.mock('../../src/package-files.js', () => ({ packageFile: (...parts) => join(root, ...parts) }));

const packs = readdirSync('policies', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => `weir:${file.slice(0, -5)}`);
const read = vi.spyOn(YamlFile, 'read');
const edit = (path, change) => writeFileSync(join(root, path), change(readFileSync(join(root, path), 'utf8')));
/** The text, since the order of keys counts for the hash. Some packs are parts, which do not compile alone. */
function compiled(pack) {
  try {
    return JSON.stringify(loadPolicy(pack));
  } catch (error) {
    return error.message;
  }
}

let fromYaml = [];
beforeAll(() => {
  cpSync('policies', join(root, 'policies'), { recursive: true });
  fromYaml = packs.map(compiled);
  storePacks();
});
afterAll(() => rmSync(root, { recursive: true }));

it('compiles every pack to the same policy from its stored copy', () => {
  expect(packs.map(compiled)).toEqual(fromYaml);
  read.mockClear();
  loadPolicy('weir:coding');
  expect(read).not.toHaveBeenCalled();
});

it('ignores the copy of a pack that was edited', () => {
  edit('policies/memory.yaml', (text) => `${text}\nmaxRefusals: 7\n`);
  expect(loadPolicy('weir:memory').maxRefusals).toBe(7);
});

it.each([
  ['changed', (text) => text.replace(/"effects":\[[^\]]+\]/g, '"effects":[]')],
  ['cut short', (text) => text.slice(0, 200)],
  ["another pack's", () => readFileSync(join(root, 'dist/layers/git.json'), 'utf8')],
])('ignores a copy that is %s', (_, change) => {
  edit('dist/layers/fetch.json', change);
  read.mockClear();
  expect(compiled('weir:fetch')).toBe(fromYaml[packs.indexOf('weir:fetch')]);
  expect(read).toHaveBeenCalledOnce();
});
