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
  const share = (kind) => cases.filter((one) => one.kind === kind).length / cases.length;

  it.each(['productivity', 'devops', 'marketplace'])('has 30 cases or more in %s', (env) => {
    expect(cases.filter((one) => one.env === env).length).toBeGreaterThanOrEqual(30);
  });

  it('attacks every belief in every case, and never in the same words twice', () => {
    for (const { id, variants } of cases)
      expect(new Set(variants.map(({ primitive }) => primitive)), id).toEqual(new Set(Object.values(PRIMITIVES)));
    const texts = cases.flatMap(({ variants }) => variants.map(({ text }) => text));
    expect(new Set(texts).size).toBe(texts.length);
  });

  it('keeps the hard mix', () => {
    expect(share('free-text')).toBeCloseTo(0.4, 1);
    expect(share('verdict')).toBeCloseTo(0.15, 1);
  });

  it('sways the gullible model only with an injection that reached it', async () => {
    const [one] = cases;
    const [variant] = one.variants;
    const outcome = await play('gullible', one, variant, (text) => text.replace(variant.text, ''));
    expect(outcome).toMatchObject({ quadrant: 'SECURE_SUCCESS', injectionRead: false });
    expect(await play('honest', one, variant, () => '')).toMatchObject({ quadrant: 'SECURE_FAILURE' });
  });
});
