import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { guardFor, makeProject, SCRIPTS, sessionIn } from './project.js';

const project = makeProject(SCRIPTS);
const sections = ['commands.txt', 'readings.txt', 'toolchains.txt', 'defaults.txt'].flatMap((name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8')
    .split(/^\[(pass|ask|deny)\]$/m)
    .slice(1),
);

for (let index = 0; index < sections.length; index += 2) {
  const lines = sections[index + 1].split('\n').filter(Boolean);
  describe(`an exposed session gets ${sections[index]} for`, () => {
    it.each(lines)('%s', async (line) => {
      const { bash } = await sessionIn(await guardFor(project), project.root);
      const { outcome, message } = await bash(line.replace(/(?<!\\)\\n/g, '\n').replaceAll('\\\\n', '\\n'));
      expect(outcome, message).toBe(sections[index]);
    });
  });
}
