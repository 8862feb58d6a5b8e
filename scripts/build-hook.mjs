// Builds dist/weir.cjs and the hook's bundles. What most events do not need is a bundle of its own, read on demand.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';

const BUNDLES = {
  hook: 'src/cli/hook-entry.ts',
  policy: 'src/policy/on-demand.ts',
  workspace: 'src/analysis/workspace/index.ts',
  ci: 'src/analysis/ci/index.ts',
  sql: 'src/analysis/sql/index.ts',
  yaml: 'src/core/label/formats/yaml.ts',
  sites: 'src/text/site-links.ts',
  hidden: 'src/guard/hidden-text.ts',
  markup: 'src/text/hidden/markup.ts',
  sandbox: 'src/hosts/sandbox/index.ts',
  'self-test': 'src/contain/self-test.ts',
  once: 'src/hosts/hooks/once.ts',
  remote: 'src/hosts/remote/forward.ts',
};
/** Modules of plain functions that few events call. Importing one gives stand-ins, which load it on first call. */
const ON_CALL = {
  'user-words': 'src/text/user-words.ts',
  prohibitions: 'src/text/prohibitions.ts',
  domains: 'src/text/top-level-domains.ts',
  encodings: 'src/text/encodings.ts',
  python: 'src/core/label/formats/python.ts',
  'project-rules': 'src/guard/project-rules.ts',
  messages: 'src/core/messages.ts',
  answer: 'src/core/handlers/answer.ts',
  purpose: 'src/text/purpose.ts',
  withhold: 'src/core/label/withhold.ts',
  'context-file': 'src/hosts/hooks/context-file.ts',
};
Object.assign(BUNDLES, ON_CALL);
/** The host whose dialect stays in the hook's own bundle. */
const USUAL_HOST = 'claude-code';
for (const host of readdirSync('src/hosts')) {
  if (existsSync(`src/hosts/${host}/sandbox.ts`)) BUNDLES[`sandbox-${host}`] = `src/hosts/${host}/sandbox.ts`;
  if (host !== USUAL_HOST && existsSync(`src/hosts/${host}/index.ts`) && existsSync(`src/hosts/${host}/dialect.ts`))
    BUNDLES[`dialect-${host}`] = `src/hosts/${host}/dialect.ts`;
}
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
    bundler.onLoad({ filter: /./, namespace: 'dialect' }, ({ path }) => ({
      contents: `export const dialect = new Proxy({}, { get: (_, key) => require('bundle:${path}').dialect[key] });`,
    }));
    bundler.onLoad({ filter: /./, namespace: 'on-call' }, ({ path }) => {
      const [file, source] = [resolve(ON_CALL[path]), readFileSync(ON_CALL[path], 'utf8')];
      const lines = [...source.matchAll(/^export (?:async )?function (\w+)/gm)].map(
        ([, name]) => `export const ${name} = (...args) => require('bundle:${path}').${name}(...args);`,
      );
      // Constants are copied.
      if (/^export const/m.test(source)) lines.push(`export * from ${JSON.stringify(file)};`);
      return { contents: lines.join('\n'), resolveDir: process.cwd() };
    });
    bundler.onResolve({ filter: /^bundle:/ }, ({ path }) => ({ path, external: true }));
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      // A host's set-up code never runs in a hook, and no hook offers `reveal` or does a home's upkeep.
      if (kind === 'dynamic-import' && /\/(?:setup|handles\/index|upkeep)\.js$/.test(path))
        return { path, external: true };
      const source = resolve(resolveDir, path).replace(/\.js$/, '.ts');
      const name = Object.keys(BUNDLES).find((each) => resolve(BUNDLES[each]) === source);
      if (kind === 'import-statement' && name?.startsWith('dialect-')) return { path: name, namespace: 'dialect' };
      if (kind === 'import-statement' && name in ON_CALL) return { path: name, namespace: 'on-call' };
      return kind === 'dynamic-import' && name ? { path: `bundle:${name}`, external: true } : undefined;
    });
  },
};

/** esbuild leaves regular expressions as they are, and V8 holds a source that is all ASCII in half the memory. */
function sealed(text) {
  const source = text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  // The hash ties compiled code to its source.
  return `/*${createHash('sha256').update(source).digest('hex')}*/${source}`;
}

export async function buildHook() {
  const unwritten = async (options) => (await build({ ...COMMON, ...options, write: false })).outputFiles;
  const [launcher] = await unwritten({ entryPoints: ['src/cli/launcher.ts'] });
  const [contain] = await unwritten({ entryPoints: ['src/cli/contain-entry.ts'], plugins: [onDemand] });
  const bundles = await unwritten({
    entryPoints: BUNDLES,
    outdir: 'dist/hook',
    outExtension: { '.js': '.cjs' },
    minify: true,
    // Its CommonJS build hides its imports from a bundler.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    plugins: [onDemand],
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
    // src/cli/bundles.ts calls this function.
    banner: { js: '(function(module,require,__filename){' },
    footer: { js: '})' },
  });
  mkdirSync('dist/hook', { recursive: true });
  for (const name of readdirSync('dist/hook')) if (name.endsWith('.v8')) rmSync(`dist/hook/${name}`, { force: true });
  // A hook may start at any moment, so each file is replaced in one step, and all of them together.
  const files = [
    ...bundles.map(({ path, text }) => [`hook/${basename(path)}`, sealed(text), 0o644]),
    ['contain.cjs', contain.text, 0o644],
    ['node.sh', readFileSync('src/cli/node.sh'), 0o755],
    ['weir.cjs', launcher.text, 0o755],
  ];
  for (const [name, text, mode] of files) writeFileAtomic.sync(`dist/${name}`, text, { mode, fsync: false });
  await build({ ...COMMON, entryPoints: ['scripts/warm-hook.mjs'], outfile: 'dist/warm.cjs' });
  execFileSync(process.execPath, ['dist/warm.cjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
}
