/** The build stores each shipped pack as JSON, since parsing and validating YAML is most of the cost of compiling. */
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { packageFile } from '../package-files.js';
import type { Layer } from './layers.js';

const SEAL_LENGTH = 64;

const copyOf = (pack: string): string => packageFile('dist', 'layers', `${pack}.json`);
/** Of the pack and of its copy, so that a change to either shows. */
function sealOf(pack: string, json: string): string {
  const source = readFileSync(packageFile('policies', `${pack}.yaml`));
  return createHash('sha256').update(`${pack}\0${json}\0`).update(source).digest('hex');
}

/** `pack` is a name without `weir:`. */
export function storeLayer(pack: string, layer: Layer): void {
  const json = JSON.stringify(layer);
  mkdirSync(dirname(copyOf(pack)), { recursive: true });
  writeFileSync(copyOf(pack), `["${sealOf(pack, json)}",${json}]`);
}

/** Undefined if the copy is missing, stale or damaged. */
export function storedLayer(pack: string): Layer | undefined {
  try {
    const text = readFileSync(copyOf(pack), 'utf8');
    const json = text.slice('["",'.length + SEAL_LENGTH, -1);
    return text.startsWith(`["${sealOf(pack, json)}`) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
