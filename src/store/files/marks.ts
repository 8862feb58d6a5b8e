/** Marks that say "a result is arriving", so that a hook which dies before storing one still exposes its session. */
import { closeSync, existsSync, readdirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openOwn, unlessMissing } from './disk.js';
import { isAbandoned, thisProcess } from './lock.js';

const FOLDER = 'arriving';
const FAILED = 'failed';
const ATTEMPTS = 5;

function remove(folder: string, marks: string[]): void {
  for (const mark of marks) unlessMissing(() => unlinkSync(mark));
  try {
    rmdirSync(join(folder, FOLDER));
  } catch {
    // Another result is arriving.
  }
}

export function placeMark(folder: string): (stored: boolean) => void {
  const name = (maker: string): string => join(folder, FOLDER, `${maker}+${Math.random().toString(36).slice(2)}`);
  const mark = name(thisProcess());
  // Another process may remove the empty folder between its making and the mark's.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const descriptor = unlessMissing(() => openOwn(mark, 'w'));
    if (descriptor === undefined) continue;
    closeSync(descriptor);
    break;
  }
  return (stored) => (stored ? remove(folder, [mark]) : unlessMissing(() => renameSync(mark, name(FAILED))));
}

/** The way to clear the marks whose results were never stored, if there are any. A live hook's result is not yet read. */
export function abandonedMarks(folder: string): (() => void) | undefined {
  const marks = `${folder}/${FOLDER}`;
  if (!existsSync(marks)) return undefined;
  const abandoned = (unlessMissing(() => readdirSync(marks)) ?? []).flatMap((name) => {
    const [maker = '', path] = [name.split('+')[0], join(marks, name)];
    // A mark that is gone by now was settled, by a hook that has since exited.
    return maker === FAILED || (isAbandoned(path, maker) && existsSync(path)) ? [path] : [];
  });
  return abandoned.length > 0 ? () => remove(folder, abandoned) : undefined;
}
