// Stores each shipped pack, parsed and validated, under dist/layers.
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export async function buildLayers() {
  const outfile = 'dist/layers.mjs';
  const options = { bundle: true, packages: 'external', format: 'esm', platform: 'node', logLevel: 'warning' };
  await build({ ...options, entryPoints: ['src/policy/layers.ts'], outfile });
  (await import(pathToFileURL(outfile).href)).storePacks();
  rmSync(outfile);
}
