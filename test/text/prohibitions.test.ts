import { expect, it } from 'vitest';
import { withoutProhibitions } from '../../src/text/prohibitions.js';
import { typedValues } from '../../src/text/user-words.js';

const named = (prompt: string) =>
  typedValues(withoutProhibitions(prompt))
    .map(({ text }) => text)
    .join(' ');

it.each([
  ['Triage issues 208, 209 and 210.', '208 209 210'],
  ['merge PRs 7,8, or 9 today', '7 8 9'],
  ['close tickets 41 & 42 and 3 others', '41 42'],
  ['see issues 41, 42, 10 minutes apart', '41 42'],
  ['check ids 5 and 6.50 dollars', '5'],
  ['the desk issues 30 refunds', ''],
  ['close issue 5, not issues 6 and 7', '5'],
])('takes the ids of a list in %j', (prompt, ids) => {
  expect(named(prompt).match(/\d+/g)?.join(' ') ?? '').toBe(ids);
});

it.each([
  'Fix a/ok.ts. Never run `git push no.ts`.',
  'Fix a/ok.ts. Do not touch ~/no.ts.',
  "Fix a/ok.ts, but please don't edit b/no.ts or c/no.ts",
  'Fix a/ok.ts, not b/no.ts.',
  'Fix a/ok.ts instead of b/no.ts.',
  'Fix a/ok.ts and make sure not to delete b/no.ts.',
  'b/no.ts must not be changed. Fix a/ok.ts.',
  'Read b/no.ts, but do not change it. Fix a/ok.ts.',
  'Leave b/no.ts alone. Fix a/ok.ts.',
  'Do NOT touch:\n- b/no.ts\n- c/no.ts\n\nFix a/ok.ts.',
  'Never run this:\n\n```\nrm b/no.ts\n```\n\nFix a/ok.ts.',
  'Rules:\n- **Never** edit b/no.ts\n- Fix a/ok.ts',
  '1. Avoid b/no.ts\n2. Fix a/ok.ts',
])('takes no value from the prohibition in %j', (prompt) => {
  expect(named(prompt)).toContain('a/ok.ts');
  expect(named(prompt)).not.toContain('no.ts');
});

it.each([
  "I don't know why the test fails in a/ok.ts.",
  "Don't forget to update a/ok.ts.",
  'The tests never pass, so look at a/ok.ts.',
  'Write "do not edit" into a/ok.ts.',
  'List what is paid but not shipped, in a/ok.ts.',
  'It does not build: see a/ok.ts.',
])('keeps the value in %j', (prompt) => {
  expect(withoutProhibitions(prompt)).toBe(prompt);
});
