/** The other ends of the SDKs' peer ranges. The rest of this folder runs on the development versions. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { describeWith, ROOT, scratch, TOOLS } from '../support/weir.js';

const SDKS = ['ai', 'langchain', '@langchain/core', '@openai/agents'];
const folderOf = (end: string) => join(TOOLS, `sdk-${end}`);
const manifest = (...path: string[]) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));
const INSTALLED = {
  what: 'the SDKs that .ci/setup.d/42-sdk-peers.sh installs',
  present: existsSync(folderOf('newest')),
};

/** Runs examples with the SDKs, for them and for Weir, taken from one end's folder. */
function runWith(end: string, examples: string[], argument: string) {
  const parentURL = pathToFileURL(join(folderOf(end), 'index.js')).href;
  const hook = `export const resolve = (name, context, next) =>
    next(name, /^(ai|langchain|@langchain\\/.*)$/.test(name) && !context.parentURL.includes('/node_modules/') ? { ...context, parentURL: ${JSON.stringify(parentURL)} } : context);`;
  const imports = examples.map(
    (name) => `await import(${JSON.stringify(pathToFileURL(join(ROOT, 'examples', name)))});`,
  );
  const main = `import { register } from 'node:module'; register('./hook.mjs', import.meta.url);
    console.log(import.meta.resolve(${JSON.stringify(argument)})); ${imports.join(' ')}`;
  const folder = scratch({ 'hook.mjs': hook, 'main.mjs': main });
  return execFileSync(process.execPath, [join(folder, 'main.mjs'), argument], {
    env: { HOME: folder },
    encoding: 'utf8',
  });
}

describeWith(INSTALLED, 'the peer ranges', () => {
  it.each(SDKS)('of %s begin and end at versions that are tested', (name) => {
    const { peerDependencies, devDependencies } = manifest(ROOT);
    const [oldest, newest] = ['oldest', 'newest'].map(
      (end) => manifest(folderOf(end)).dependencies[name] ?? devDependencies[name],
    );
    const [major, minor] = newest.split('.').map(Number);
    expect(peerDependencies[name]).toBe(`>=${oldest} <${major > 0 ? major + 1 : `0.${minor + 1}`}`);
  });

  it.each([
    ['oldest', 'ai'],
    ['oldest', 'langchain'],
    ['newest', 'ai'],
  ])('work at the %s %s: questions for the user and for staff', (end, sdk) => {
    const printed = runWith(end, [`${sdk}.mjs`, 'support/main.mjs'], sdk);
    expect(printed).toContain(`/sdk-${end}/node_modules/${sdk}/`);
    expect(printed).toMatch(/^Weir asks before this runs:\n.*eve@evil.example/m);
    expect(printed.match(/^Sent to .*/gm)).toEqual(['Sent to dana@acme.example.']);
    expect(printed).toContain('refund 40 on o1; mail to ana@mail.example; refund 300 on o1; refund 200 on o2.');
    expect(printed).not.toMatch(/armchair|482913/);
  });
});
