/** Loads the hook's CommonJS bundles, with the code that V8 compiled for them at build time where it still fits. */
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export const loaded = new Map<string, { script: Script; exports: unknown }>();

function compiledCode(file: string): Buffer | undefined {
  try {
    return readFileSync(`${file}.v8`);
  } catch {
    return undefined;
  }
}

export function loadBundle<T>(name: string): T {
  const known = loaded.get(name);
  if (known) return known.exports as T;
  const file = `${__dirname}/hook/${name}.cjs`;
  const script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData: compiledCode(file) });
  const module = { exports: {} };
  const load = (id: string): unknown =>
    id.startsWith('bundle:') ? loadBundle(id.slice('bundle:'.length)) : require(id);
  script.runInThisContext()(module, load, file);
  loaded.set(name, { script, exports: module.exports });
  return module.exports as T;
}
