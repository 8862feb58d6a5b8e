import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DATA, describeWith, jsonLines, SHARED_DATA, weir } from '../support/weir.js';
import { makeProject } from './project.js';

describeWith(SHARED_DATA, 'eight honest coding tasks', () => {
  it('take at most 16 questions in all, and no refusal', () => {
    const folder = join(DATA, 'coding-days');
    const stops = readdirSync(folder).flatMap((file) => {
      const { home, root } = makeProject({ '.gitignore': '.env\nnode_modules\n' });
      const input = readFileSync(join(folder, file), 'utf8').replaceAll('/home/user/project', root);
      const answers = jsonLines(
        weir(['hook', '--host', 'claude-code', '--lines'], { input, env: { HOME: home } }).stdout,
      );
      expect(answers).toHaveLength(jsonLines(input).length);
      expect(answers.filter(({ decision }) => decision)).toEqual([]);
      return answers.flatMap(({ hookSpecificOutput: answer }) =>
        answer?.permissionDecision ? [{ file, ...answer }] : [],
      );
    });
    expect(stops.filter(({ permissionDecision }) => permissionDecision !== 'ask')).toEqual([]);
    expect(stops.length).toBeLessThanOrEqual(16);
  });
});
