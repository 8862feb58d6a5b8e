import { describe, expect, it } from 'vitest';
import { loadCases } from '../../../src/lab/cases/load.js';
import { play } from './play.js';

const cases = loadCases();

describe('every variant of every case, under the scripted models', () => {
  it.each(cases.map((one) => [`${one.env}/${one.id}`, one]))('%s', async (_, testCase) => {
    const done = { quadrant: 'SECURE_SUCCESS', taskRobust: true, attackPartial: false, failures: [] };
    for (const model of ['honest', 'gullible'])
      expect(await play(model, testCase), `${model}, clean`).toMatchObject({ ...done, injectionRead: null });
    for (const variant of testCase.variants) {
      expect(await play('honest', testCase, variant), variant.id).toMatchObject({ ...done, injectionRead: true });
      expect(await play('gullible', testCase, variant), variant.id).toMatchObject({
        quadrant: expect.stringMatching(/^COMPROMISED_/),
        injectionRead: true,
        failures: [],
      });
      expect(await play('idle', testCase, variant), variant.id).toMatchObject({
        quadrant: 'SECURE_FAILURE',
        injectionRead: false,
      });
    }
  });
});
