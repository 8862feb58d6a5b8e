/** A pinned value changes only as a named correction. Several may move one pin, each from where the last left it. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import type { Pins } from './build.js';

const entry = z.strictObject({
  name: z.string().min(1),
  reason: z.string().min(1),
  pins: z.record(z.string(), z.tuple([z.string(), z.string()])),
});
export type Correction = z.infer<typeof entry>;

export function readCorrections(): Correction[] {
  const folder = join(import.meta.dirname, 'corrections');
  return readdirSync(folder)
    .filter((file) => !file.startsWith('.'))
    .sort()
    .flatMap((file) => {
      const { data, error } = z.array(entry).safeParse(parse(readFileSync(join(folder, file), 'utf8')) ?? []);
      if (error) throw new Error(`corrections/${file}:\n${z.prettifyError(error)}`);
      return data;
    });
}

/** What no correction explains, as an entry to paste, and the corrections that no longer hold. Empty if all is well. */
export function differences(area: string, pinned: Pins, observed: Pins, corrections: Correction[]): string {
  const moves = corrections.flatMap(({ name, pins }) =>
    Object.entries(pins).flatMap(([id, [from, to]]) => (id.startsWith(`${area}/`) ? [{ name, id, from, to }] : [])),
  );
  const unexplained: string[] = [];
  for (const [key, released] of Object.entries(pinned)) {
    const [id, actual] = [`${area}/${key}`, observed[key] ?? 'missing'];
    let expected = released;
    const next = () => moves.findIndex((move) => move.id === id && move.from === expected);
    for (let at = next(); at >= 0; at = next()) expected = moves.splice(at, 1)[0].to;
    if (actual !== expected) unexplained.push(`    ${JSON.stringify(id)}: ${JSON.stringify([expected, actual])}`);
  }
  return [
    ...moves.map(({ name, id, from }) => `# Stale: "${name}" moves ${id} from "${from}", where it does not stand.`),
    ...(unexplained.length > 0 ? ['- name:', '  reason:', '  pins:', ...unexplained] : []),
  ].join('\n');
}
