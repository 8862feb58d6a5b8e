import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';

let version: string | undefined;

/** How Weir introduces itself, where it speaks for itself. */
export function implementation(): { name: string; version: string } {
  version ??= String(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version);
  return { name: 'weir', version };
}
