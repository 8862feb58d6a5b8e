/** A file for each result that is being stored, so that a hook which dies meanwhile leaves a `lost` event owed. */
import { closeSync, existsSync, readdirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openOwn, tidily, unlessMissing } from './disk.js';
import { isAbandoned, thisProcess } from './lock.js';

const FOLDER = 'arriving';
const FAILED = 'failed';
const ATTEMPTS = 5;

function remove(folder: string, files: string[]): void {
  for (const file of files) unlessMissing(() => unlinkSync(file));
  tidily(() => rmdirSync(join(folder, FOLDER)));
}

export function oweLoss(folder: string): (stored: boolean) => void {
  const name = (maker: string): string => join(folder, FOLDER, `${maker}+${Math.random().toString(36).slice(2)}`);
  const file = name(thisProcess());
  // Another process may remove the empty folder between its making and the file's.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const descriptor = unlessMissing(() => openOwn(file, 'w'));
    if (descriptor === undefined) continue;
    closeSync(descriptor);
    break;
  }
  return (stored) => (stored ? remove(folder, [file]) : tidily(() => renameSync(file, name(FAILED))));
}

/** The way to remove the files whose results were never stored, if there are any. A live hook's result is not yet read. */
export function owedLosses(folder: string): (() => void) | undefined {
  const files = `${folder}/${FOLDER}`;
  if (!existsSync(files)) return undefined;
  const abandoned = (unlessMissing(() => readdirSync(files)) ?? []).flatMap((name) => {
    const [maker = '', path] = [name.split('+')[0], join(files, name)];
    // A file that is gone by now was settled, by a hook that has since exited.
    return maker === FAILED || (isAbandoned(path, maker) && existsSync(path)) ? [path] : [];
  });
  return abandoned.length > 0 ? () => remove(folder, abandoned) : undefined;
}
