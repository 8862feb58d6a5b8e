// Builds dist/. `--no-types` leaves out the type declarations, for a quicker edit loop.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildHook } from './build-hook.mjs';
import { buildLayers } from './build-layers.mjs';
import { writeHostWiring } from './host-wiring.mjs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = Object.values(manifest.exports)
  .flatMap((target) => (target.default ? [target.default.replace('./dist/esm', 'src').replace(/js$/, 'ts')] : []))
  .filter(existsSync);

/** A compiled policy is good only for the code that made it. */
const compiler = ['src/policy', 'src/core/model']
  .flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .map((name) => `${folder}/${name}`),
  )
  .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'));

// Wired hooks run from dist/ all through a build, so it is never emptied. What is left over goes at the end.
mkdirSync('dist', { recursive: true });
writeFileSync('dist/began', 'A build is under way.');
const began = statSync('dist/began').mtimeMs;
await writeHostWiring();
await build({
  entryPoints: ['src/cli/main.ts', 'src/server/thread.ts', 'src/server/live/thread.ts', ...libraries],
  outbase: 'src',
  outdir: 'dist/esm',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  packages: 'external',
  // Early releases of Node 20 cannot import JSON.
  alias: { tlds: './node_modules/tlds/index.json' },
  define: { WEIR_COMPILER: JSON.stringify(`${manifest.version}+${compiler.digest('hex').slice(0, 12)}`) },
  format: 'esm',
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
});
await buildLayers();
await buildHook();
if (existsSync('console/build.mjs')) await import('../console/build.mjs');
if (!process.argv.includes('--no-types')) {
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' });
}
for (const path of readdirSync('dist', { recursive: true }).map((name) => `dist/${name}`)) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.mtimeMs <= began) rmSync(path, { force: true });
}
