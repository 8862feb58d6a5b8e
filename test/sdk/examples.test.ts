import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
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
