/** The files that a patch changes, in Codex's format or as a unified diff. */
import type { Act } from '../shell/operations.js';
import { joinPath } from '../shell/paths.js';

const ENVELOPE = /^\s*\*\*\* (Add File|Update File|Delete File|Move to): *(.*?)\s*$/;
const DIFF = /^\s*(?:\+\+\+|---|\*\*\*|Index:|(?:rename|copy) (?:from|to)) ([^\t]+)/;
const GIT_DIFF = /^diff --git a\/(.+) b\/(.+)$/;

const SOURCE = /^(?:rename|copy) from (.+)|^[ \t]*\*\*\* Update File:(.+)$\s+\*\*\* Move to:/gm;

/** The files whose text a patch takes to another name. */
export function sourcesOfPatch(text: string, folder: string): string[] {
  return Array.from(text.matchAll(SOURCE), ([, copied, moved = '']) => joinPath(folder, (copied ?? moved).trim()));
}

/** `undefined` for a patch that names no file, makes a link, or quotes a name. */
export function actsOfPatch(text: string, folder: string, envelope = false): Act[] | undefined {
  const acts: Act[] = [];
  // git and `patch` skip an envelope's lines as noise, and apply the diff that follows them.
  const isEnvelope = envelope && /^\s*\*\*\* Begin Patch/m.test(text);
  const lines = text.split(/\r?\n/);
  const changes = lines.filter((line) => /^[+-]/.test(line)).join('\n');
  const write = (name: string): number => acts.push({ kind: 'write', path: joinPath(folder, name), changes });
  for (const line of lines) {
    const [, verb, name] = ENVELOPE.exec(line) ?? [];
    if (verb === 'Delete File' && name) acts.push({ kind: 'delete', path: joinPath(folder, name) });
    else if (name) write(name);
    if (isEnvelope) continue;
    if (/^(?:new (?:file )?mode|index \S+) 120000/.test(line)) return undefined;
    for (const file of (GIT_DIFF.exec(line) ?? DIFF.exec(line))?.slice(1) ?? []) {
      if (file.startsWith('"')) return undefined;
      // How many leading folders go is an option of the program, so each likely reading counts.
      if (file.trim() !== '/dev/null')
        for (const each of new Set([file.replace(/^[ab]\//, ''), file.replace(/^[^/]*\//, '')])) write(each.trim());
    }
  }
  return acts.length > 0 ? acts : undefined;
}
