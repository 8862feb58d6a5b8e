import { resolve } from 'node:path';
import type { Command } from 'commander';
import { isWithin } from '../../analysis/shell/paths.js';
import { realEntry, realPath } from '../../analysis/workspace/files.js';
import { WeirError } from '../../core/model/errors.js';
import { forgetFiles, storedMarks } from '../../guard/marked-files.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { guardOfHome } from '../project-state.js';
import { stillCovered } from '../status-report.js';

async function forget(what: string, options: SharedOptions & { json?: boolean }): Promise<void> {
  const guard = await guardOfHome(options);
  const yes = (await guard.standing()).find(({ id }) => id === what);
  if (yes) {
    await guard.revoke(yes.id, { by: 'cli', via: 'cli' });
    if (options.json) return printJson({ version: 1, answers: [yes], marks: [], trusted: [] });
    return print(['Forgotten:', ...yes.covers.map(stillCovered)].map((line) => printable(line)).join('\n  '));
  }
  // An empty word would name this folder, and so every mark in it.
  const places = what === '' ? [] : [realPath(resolve(what)), realEntry(resolve(what))];
  const { marks, trusted } = await forgetFiles(guard.store, (path) => places.some((place) => isWithin(path, place)));
  if (marks.length + trusted.length === 0) {
    const around = (await storedMarks(guard.store)).find(({ path }) => places.some((place) => isWithin(place, path)));
    throw new WeirError(
      'forget.unknown',
      `${printable(what, 200)} is no remembered answer, and nothing is marked or trusted there`,
      around
        ? `The mark is on the folder ${printable(around.path)}. Forget that, or accept one file with \`weir trust\`.`
        : '`weir status` lists them.',
    );
  }
  if (options.json) return printJson({ version: 1, answers: [], marks, trusted });
  for (const path of marks) print(`No longer marked: ${printable(path)}`);
  for (const path of trusted) print(`No longer trusted: ${printable(path)}`);
}

export function define(command: Command): void {
  command
    .argument('<what>', "a remembered answer's id, or a path with all that lies below it; `weir status` lists both")
    .option('--json', 'print what was forgotten as JSON')
    .action(forget);
}
