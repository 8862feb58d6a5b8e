import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { digestOfContent } from '../../analysis/workspace/contents.js';
import { readBytes, realEntry, realPath, statOf } from '../../analysis/workspace/files.js';
import { WeirError } from '../../core/model/errors.js';
import type { LocalGuard } from '../../guard/api.js';
import { trustFile } from '../../guard/marked-files.js';
import { looseningBy, readProjectFile } from '../../policy/project-file.js';
import { decodeText } from '../../text/decode.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { guardOfHome, workspaceAt } from '../project-state.js';
import { canAsk, confirmed } from '../wiring.js';

interface Options extends SharedOptions {
  yes?: boolean;
  json?: boolean;
}

function contentOf(path: string): Buffer {
  const bytes = readBytes(path);
  if (bytes) return bytes;
  const found = statOf(path);
  const [cause, remedy] = found?.isDirectory()
    ? ['it is a folder', 'Name one file. `weir forget` removes the marks below a folder, unseen.']
    : found
      ? ['it cannot be read, or is larger than 1 MB', '`weir forget` removes its mark, unseen.']
      : ['there is no such file', '`weir status` lists the marked ones.'];
  throw new WeirError('trust.unreadable', `cannot show ${printable(path)}: ${cause}`, remedy);
}

/** What trusting the file would change. Absent where that is nothing. */
async function effectOn(guard: LocalGuard, path: string): Promise<string | undefined> {
  const file = basename(path) === '.weir.yaml' ? readProjectFile(path) : undefined;
  if (file?.loosens) {
    looseningBy([file], guard.policy);
    return `Its ${file.loosens.keys.map((key) => `\`${key}\``).join(', ')} will count for sessions in its folder, and may loosen your policy.`;
  }
  const { marks } = await workspaceAt(guard, dirname(path));
  const isMarked = marks.on(path).some(({ kind }) => kind !== 'private');
  return isMarked ? 'Agents will take it for your own words, and not for outside text.' : undefined;
}

async function trust(name: string, options: Options): Promise<void> {
  // A project's rules count for the folder that they are found in, wherever a link leads.
  const path = (basename(name) === '.weir.yaml' ? realEntry : realPath)(resolve(name));
  const [guard, bytes] = [await guardOfHome(options), contentOf(path)];
  const [effect, text, digest] = [await effectOn(guard, path), decodeText(bytes), digestOfContent(bytes)];
  if (effect && !options.json) {
    const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
    for (const line of lines) print(`| ${printable(line.replaceAll('\t', '    '))}`);
    print(`\n${printable(path)}: ${effect} That ends when the file changes.`);
  }
  const trusted = effect !== undefined && (!canAsk(options) || (await confirmed('Trust it?', 'n')));
  if (trusted) await trustFile(guard.store, { path, digest, time: Date.now() });
  if (options.json) return printJson({ version: 1, path, trusted, sha256: digest, text });
  if (trusted) print('Trusted. A session that is already exposed stays so.');
  else
    print(
      effect ? 'Nothing was changed.' : `${printable(path)} has no mark and loosens nothing, so it needs no trust.`,
    );
}

export function define(command: Command): void {
  command
    .argument('<file>', "a marked file, or a project's .weir.yaml")
    .option('-y, --yes', 'do not ask first (Weir asks only in a terminal)')
    .option('--json', 'print the file and the outcome as JSON')
    .action(trust);
}
