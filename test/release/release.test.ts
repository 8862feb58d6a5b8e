import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeWith, ROOT } from '../support/weir.js';
import { AREAS } from './areas.js';
import { BUILD } from './build.js';
import { differences, readCorrections } from './corrections.js';
import { SURFACES } from './surface.js';

const pinsOf = (name: string) => JSON.parse(readFileSync(join(import.meta.dirname, `pins/${name}.json`), 'utf8'));

for (const [area, { observe, needs = { what: 'nothing', present: true } }] of Object.entries(AREAS)) {
  describeWith(needs, area, () => {
    it('is as released, or corrected by name', { timeout: 600_000 }, async () => {
      const pinned = pinsOf(area);
      const found = differences(area, pinned, await observe(Object.keys(pinned)), readCorrections());
      if (found) expect.fail(`If this is meant, explain it in a file under test/release/corrections:\n\n${found}\n`);
    });
  });
}

it.each(Object.keys(SURFACES))('surface: has lost none of its %s', async (name) => {
  const present = new Set(await SURFACES[name]());
  expect(pinsOf(name).filter((each: string) => !present.has(each))).toEqual([]);
});

describeWith({ what: 'a build with types', present: existsSync(join(BUILD, 'dist/types')) }, 'surface: types', () => {
  it('still compile a program that was written for the release', () => {
    const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2022 --types node';
    const args = ['node_modules/typescript/bin/tsc', ...flags.split(' '), 'test/release/fixtures/program.ts'];
    expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  });
});

describe('corrections', () => {
  const move = (from: string, to: string, id = 'a/x') => ({ name: to, reason: 'Why.', pins: { [id]: [from, to] } });
  const judge = (actual: string, ...moves) => differences('a', { x: 'pass' }, { x: actual, added: 'ask' }, moves);

  it('explain a change, in any order, and new ids need none', () => {
    expect([judge('pass'), judge('deny', move('ask', 'deny'), move('pass', 'ask'))]).toEqual(['', '']);
  });

  it('are asked for, ready to paste', () => {
    expect(judge('ask')).toBe('- name:\n  reason:\n  pins:\n    "a/x": ["pass","ask"]');
  });

  it('fail when stale', () => {
    expect(judge('pass', move('pass', 'ask'))).toContain('["ask","pass"]');
    expect(judge('pass', move('ask', 'deny'))).toContain('Stale');
    expect(judge('pass', move('pass', 'ask', 'a/gone'))).toContain('Stale');
  });

  it('name only areas that are pinned', () => {
    const ids = readCorrections().flatMap(({ pins }) => Object.keys(pins));
    expect(ids.filter((id) => !Object.hasOwn(AREAS, id.split('/')[0]))).toEqual([]);
  });
});
