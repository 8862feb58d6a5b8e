import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CATALOG } from '../../src/cli/catalog.js';
import { ROOT, weir } from '../support/weir.js';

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
  expect(figures.map(({ value }) => value > 0)).toEqual(Array(9).fill(true));
});

it("keeps the hook's bundle small", () => {
  expect(statSync(join(ROOT, 'dist/hook/hook.cjs')).size).toBeLessThan(160_000);
});
