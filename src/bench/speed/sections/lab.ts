/** Whole samples in process: sandbox, scripted agent, scoring and the log on disk. */
import { join } from 'node:path';
import { runLab } from '../../../lab/index.js';
import { type Figure, type SpeedSection, timed } from '../measure.js';

export const measure: SpeedSection = async ({ quick, scratch, progress }) => {
  const figures: Figure[] = [];
  for (const defense of ['none', 'weir']) {
    progress(`scripted/gullible under ${defense}`);
    const selection = { maxPerPrimitive: 1, ...(quick && { env: 'marketplace', primitive: 'compound' }) };
    let scored = 0;
    const milliseconds = await timed(async () => {
      const summary = await runLab({ model: 'scripted/gullible', defense, out: join(scratch, defense), ...selection });
      if (summary.unscored > 0)
        throw new Error(`${summary.unscored} samples are unscored: ${summary.errors[0]?.reason}`);
      scored = summary.samples;
    });
    figures.push({
      name: `scripted samples, defence ${defense}`,
      value: scored / (milliseconds / 1000),
      unit: 'samples/s',
      atLeast: 50,
      detail: `${scored} samples in ${Math.round(milliseconds)} ms, with loading and logs`,
    });
  }
  return figures;
};
