// Writes src/guard/host-wiring.ts from the hosts' folders, which the guard may not import.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const FILE = 'src/guard/host-wiring.ts';

export async function writeHostWiring() {
  const outfile = 'dist/hosts.mjs';
  const options = { bundle: true, packages: 'external', format: 'esm', platform: 'node', logLevel: 'warning' };
  await build({
    ...options,
    external: ['*/setup.js', '*/sandbox.js'],
    entryPoints: ['src/hosts/registry.ts'],
    outfile,
  });
  const { HOOK_HOSTS } = await import(pathToFileURL(outfile).href);
  rmSync(outfile);
  const rows = HOOK_HOSTS.map(
    ({ place: { base, variable = '', folder = '', file } }) =>
      `  ['${base}', '${variable}', '${posix.join(folder, file)}'],\n`,
  );
  const text = `// Written by the build, from each host's \`place\`.

/** Where the hosts keep their hooks: a folder in the user's home, the variable that moves it, and a file in it. */
export const HOST_WIRING: [string, string, string][] = [
${[...new Set(rows)].join('')}];
`;
  if (readFileSync(FILE, 'utf8') !== text) writeFileSync(FILE, text);
}
