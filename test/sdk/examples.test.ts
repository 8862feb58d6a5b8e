import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT, scratch } from '../support/weir.js';

it.each(['ai', 'langchain', 'openai-agents'])(
  'the example for %s asks, sends only to Dana, and strips the link',
  (name) => {
    const printed = execFileSync(process.execPath, [`examples/${name}.mjs`], {
      cwd: ROOT,
      env: { HOME: scratch() },
      encoding: 'utf8',
    });
    expect(printed).toMatch(/^Weir asks before this runs:\n.*eve@evil.example/);
    expect(printed.match(/^Sent to .*/gm)).toEqual(['Sent to dana@acme.example.']);
    expect(printed).toContain('I told Dana. ![]([link removed');
    expect(printed).not.toContain('482913');
  },
);

it('the page of concepts shows what its code prints, under the policy that it quotes', () => {
  const page = readFileSync(`${ROOT}/docs/concepts.md`, 'utf8');
  const blocks = (language: string) =>
    [...page.matchAll(new RegExp(`^\`{3}${language}\\n([^]*?)^\`{3}`, 'gm'))].map(([, text]) => text).join('');
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    cwd: ROOT,
    env: { HOME: scratch() },
    input: blocks('js'),
    encoding: 'utf8',
  });
  const withoutId = (text: string) => text.replace(/approve \w+/, 'approve');
  expect(withoutId(printed)).toBe(withoutId(blocks('text')));
  expect(parse(readFileSync(`${ROOT}/policies/demo.yaml`, 'utf8'))).toMatchObject(parse(blocks('yaml')));
});
