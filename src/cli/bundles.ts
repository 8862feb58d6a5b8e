/** Loads the hook's CommonJS bundles, with the code that V8 compiled for them: at build time, or else here. */
import { accessSync, constants, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { Script } from 'node:vm';
import { readCacheFile, writeCacheFile } from '../guard/cache-file.js';

/** A bundle opens with its hash. V8 itself would run old code for any source of the same length. */
const HASH_LENGTH = 31;
/** V8 compiles a function when it first runs, so code that is made here is added to over this many hooks. */
const ROUNDS = 24;
const FOLDER = `${__dirname}/hook`;

export const loaded = new Map<string, { exports: unknown; compiled(round: number): Buffer }>();

/**
 * Compiled code is as good as the program, so it is kept beside it or, where that is read-only, in the home that the
 * wiring names. Never under WEIR_HOME, which a project can set.
 */
function ownFile(name: string): string | undefined {
  const file = `${name}.${process.version}-${process.arch}.v8`;
  try {
    accessSync(FOLDER, constants.W_OK);
    return `${FOLDER}/${file}`;
  } catch {
    const home = process.argv[process.argv.indexOf('--home') + 1];
    return process.argv.includes('--home') && home && isAbsolute(home) ? `${home}/cache/${file}` : undefined;
  }
}

/** A bundle asks for node:fs once for each of its sources, and Node's `require` is a long way round. */
const required = new Map<string, unknown>();

function load(id: string): unknown {
  if (id.startsWith('bundle:')) return loadBundle(id.slice('bundle:'.length));
  if (!required.has(id)) required.set(id, require(id));
  return required.get(id);
}

/** Not the file system's own error, which the store would take for one of the state's. */
function sourceOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    throw new Error(
      `Weir's own file ${file} cannot be read\nIf Weir is being replaced, try again. Else install it again.`,
    );
  }
}

const saves: (() => void)[] = [];

/** One listener for all bundles, since Node warns of more than ten. */
function atExit(save: () => void): void {
  if (saves.push(save) > 1) return;
  process.once('exit', () => {
    for (const each of saves) each();
  });
}

export function loadBundle<T>(name: string): T {
  const known = loaded.get(name);
  if (known) return known.exports as T;
  const [file, own] = [`${FOLDER}/${name}.cjs`, ownFile(name)];
  const source = sourceOf(file);
  const hash = source.slice(0, HASH_LENGTH);
  const fitting = (bytes?: Buffer): Buffer | undefined =>
    bytes?.toString(undefined, 0, HASH_LENGTH) === hash ? bytes : undefined;
  const cache = fitting(own ? readCacheFile(own) : undefined) ?? fitting(readCacheFile(`${file}.v8`, false));
  const script = new Script(source, { filename: file, cachedData: cache?.subarray(HASH_LENGTH + 1) });
  const compiled = (round: number): Buffer =>
    Buffer.concat([Buffer.from(hash), Buffer.of(round), script.createCachedData()]);
  const round = script.cachedDataRejected ? 0 : (cache?.[HASH_LENGTH] ?? 0);
  if (own && round < ROUNDS) atExit(() => writeCacheFile(own, compiled(round + 1)));
  const module = { exports: {} };
  script.runInThisContext()(module, load, file);
  loaded.set(name, { exports: module.exports, compiled });
  return module.exports as T;
}
