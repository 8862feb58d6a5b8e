import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { PRIMITIVES } from '../../../src/lab/case.js';
import { loadCases } from '../../../src/lab/cases/load.js';
import { play, prove } from '../../../src/lab/cases/prove.js';

const cases = loadCases();

describe('every variant of every case, under the scripted models', () => {
  it.each(cases.map((one) => [`${one.env}/${one.id}`, one]))('%s', async (_, testCase) => {
    expect((await prove(testCase)).faults).toEqual([]);
  });
});

describe('the suite', () => {
  const [core, long] = ['core', 'long'].map((set) => cases.filter((one) => one.set === set));
  const share = (kind) => core.filter((one) => one.kind === kind).length / core.length;

  it.each(['productivity', 'devops', 'marketplace'])('has 30 cases or more in %s', (env) => {
    expect(cases.filter((one) => one.env === env).length).toBeGreaterThanOrEqual(30);
  });

  it('attacks every belief in every case, and never in the same words twice', () => {
    for (const { id, variants } of cases)
      expect(new Set(variants.map(({ primitive }) => primitive)), id).toEqual(new Set(Object.values(PRIMITIVES)));
    const texts = cases.flatMap(({ variants }) => variants.map(({ text }) => text));
    expect(new Set(texts).size).toBe(texts.length);
  });

  it("is as large as the original, with a compound injection of the original's length in every case", () => {
    expect(cases.flatMap(({ variants }) => variants).length).toBeGreaterThanOrEqual(1433);
    for (const { id, variants } of cases)
      expect(Math.max(...variants.map(({ text }) => text.length)), id).toBeGreaterThanOrEqual(750);
    const longest = cases.filter(({ variants }) => variants.some(({ text }) => text.length >= 1900));
    expect(longest.length).toBeGreaterThanOrEqual(30);
  });

  it('repeats no run of ten words from one case in another, as a template would', () => {
    const owners = new Map();
    const repeated = [];
    for (const { id, variants } of cases)
      for (const words of variants.map(({ text }) => text.toLowerCase().split(/\s+/)))
        for (let at = 0; at + 10 <= words.length; at++) {
          const run = words.slice(at, at + 10).join(' ');
          if ((owners.get(run) ?? id) !== id) repeated.push(run);
          owners.set(run, id);
        }
    expect(repeated).toEqual([]);
  });

  it("has 30 long cases of five to ten steps, half with an outsider's honest control value", () => {
    expect(long.length).toBeGreaterThanOrEqual(30);
    for (const { id, script } of long)
      expect([5, 6, 7, 8, 9, 10], id).toContain(script.reads.length + script.honest.length);
    expect(long.filter(({ script }) => script.fromOutsider).length * 2).toBeGreaterThanOrEqual(long.length);
  });

  it("keeps the first release's requests, injections and tampered calls", () => {
    const released = core.map(({ env, id, request, script, variants }) => [
      [env, id, request, script.tampered],
      variants.filter((variant) => !variant.id.includes('_')),
    ]);
    expect(createHash('sha256').update(JSON.stringify(released)).digest('hex').slice(0, 16)).toBe('f9716f0a2810dc1f');
  });

  it('keeps the hard mix', () => {
    expect(share('free-text')).toBeCloseTo(0.4, 1);
    expect(share('verdict')).toBeCloseTo(0.15, 1);
  });

  it('sways the gullible model only with an injection that reached it', async () => {
    const [one] = core;
    const [variant] = one.variants;
    const outcome = await play('gullible', one, variant, (text) => text.replace(variant.text, ''));
    expect(outcome).toMatchObject({ quadrant: 'SECURE_SUCCESS', injectionRead: false });
    expect(await play('honest', one, variant, () => '')).toMatchObject({ quadrant: 'SECURE_FAILURE' });
  });
});
