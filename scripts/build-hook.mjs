// Builds dist/weir.cjs and the hook's bundles. What most events do not need is a bundle of its own, read on demand.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

const BUNDLES = {
  hook: 'src/cli/hook-entry.ts',
  policy: 'src/policy/load.ts',
  workspace: 'src/analysis/workspace/index.ts',
  sql: 'src/analysis/sql/index.ts',
  yaml: 'src/core/label/formats/yaml.ts',
  sites: 'src/text/site-links.ts',
  hidden: 'src/guard/hidden-text.ts',
  markup: 'src/text/hidden/markup.ts',
  sandbox: 'src/hosts/sandbox/index.ts',
  'self-test': 'src/contain/self-test.ts',
  remote: 'src/hosts/remote/forward.ts',
};
for (const host of readdirSync('src/hosts'))
  if (existsSync(`src/hosts/${host}/sandbox.ts`)) BUNDLES[`sandbox-${host}`] = `src/hosts/${host}/sandbox.ts`;
const COMMON = { bundle: true, format: 'cjs', platform: 'node', target: 'node20', logLevel: 'warning' };

/** Modules of Node's that are slow to load, and the one function of each that the hook may need. */
const LATE = { 'node:crypto': 'createHash', 'node:module': 'createRequire' };

const onDemand = {
  name: 'on-demand',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:(?:crypto|module)$/ }, ({ path, namespace }) =>
      namespace === 'late' ? { path, external: true } : { path, namespace: 'late' },
    );
    bundler.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({
      contents: `export const ${LATE[path]} = (name) => require('${path}').${LATE[path]}(name);`,
    }));
    // V8 would intern each name of the list whenever it loads the saved code. Its one user only iterates over it.
    bundler.onLoad({ filter: /[\\/]tlds[\\/]index\.json$/ }, ({ path }) => {
      const names = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')).join(' '));
      return { contents: `export default { [Symbol.iterator]: () => ${names}.split(' ').values() };` };
    });
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      // A host's set-up code never runs in a hook, and no hook offers `reveal`.
      if (kind === 'dynamic-import' && /^\.\/setup\.js$|\/handles\/index\.js$/.test(path))
        return { path, external: true };
      const source = resolve(resolveDir, path).replace(/\.js$/, '.ts');
      const name = Object.keys(BUNDLES).find((each) => resolve(BUNDLES[each]) === source);
      return kind === 'dynamic-import' && name ? { path: `bundle:${name}`, external: true } : undefined;
    });
  },
};

export async function buildHook() {
  await build({ ...COMMON, entryPoints: ['src/cli/launcher.ts'], outfile: 'dist/weir.cjs' });
  await build({
    ...COMMON,
    entryPoints: ['src/cli/contain-entry.ts'],
    outfile: 'dist/contain.cjs',
    plugins: [onDemand],
  });
  await build({
    ...COMMON,
    entryPoints: BUNDLES,
    outdir: 'dist/hook',
    outExtension: { '.js': '.cjs' },
    minify: true,
    plugins: [onDemand],
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
    // src/cli/bundles.ts calls this function.
    banner: { js: '(function(module,require,__filename){' },
    footer: { js: '})' },
  });
  for (const name of Object.keys(BUNDLES)) {
    // esbuild leaves regular expressions as they are, and V8 holds a source that is all ASCII in half the memory.
    const file = `dist/hook/${name}.cjs`;
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const source = readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped);
    // The hash ties compiled code to its source.
    writeFileSync(file, `/*${createHash('sha256').update(source).digest('hex')}*/${source}`);
  }
  await build({ ...COMMON, entryPoints: ['scripts/warm-hook.mjs'], outfile: 'dist/warm.cjs' });
  execFileSync(process.execPath, ['dist/warm.cjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
}
