/**
 * Codex skips a hook silently until `config.toml` holds a hash of it, under a key made of the hook's position.
 * So wiring records trust for Weir's own hooks, and carries the user's trust along when theirs change position.
 */
import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse, TomlError } from 'smol-toml';
import { WeirError } from '../../core/model/errors.js';
import { isMap } from '../../core/model/maps.js';
import { type HookEntry, isWeirHandler } from '../settings/hook-entries.js';
import type { Plan } from '../settings/plan.js';

type Table = Record<string, unknown>;

export function codexConfigPath(hooksPath: string): string {
  return join(dirname(hooksPath), 'config.toml');
}

function snakeCase(event: string): string {
  return event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
}

function trustKey(hooksPath: string, { event, group, index }: HookEntry): string {
  return `${hooksPath}:${snakeCase(event)}:${group}:${index}`;
}

/** Codex hashes its own reading of the hook: defaults filled in, keys sorted. */
function trustHash({ event, handler: { command, onFailure, timeout = 600, type }, matcher }: HookEntry): string {
  const hooks = [{ async: false, command, onFailure, timeout, type }];
  const identity = JSON.stringify({ event_name: snakeCase(event), hooks, matcher: matcher ?? undefined });
  return `sha256:${createHash('sha256').update(identity).digest('hex')}`;
}

export function readCodexConfig(path: string, text: string): { state: Table; rest: Table } {
  try {
    const { hooks, ...rest } = structuredClone(parse(text, { integersAsBigInt: 'asNeeded' }));
    const { state, ...otherHooks }: Table = isMap(hooks) ? hooks : {};
    return { state: isMap(state) ? state : {}, rest: { ...rest, hooks: otherHooks } };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the message quotes the file, which may hold a key.
    const cause = `${path}:${error.line}:${error.column}: ${error.message.split('\n')[0]}`;
    throw new WeirError('settings.invalid', cause, 'Nothing was changed. Mend the file, then run this again.');
  }
}

export function isTrusted(plan: Plan, hooksPath: string, entries: HookEntry[]): boolean {
  const path = codexConfigPath(hooksPath);
  const { state } = readCodexConfig(path, plan.read(path) ?? '');
  return entries.every((entry) => {
    const trust = state[trustKey(hooksPath, entry)];
    return isMap(trust) && trust.trusted_hash === trustHash(entry) && trust.enabled !== false;
  });
}

function header(key: string): string {
  return `[hooks.state.${JSON.stringify(key)}]`;
}

const SECTION =
  /(\r?\n)?^\[hooks\.state\.("(?:[^"\\\n]|\\["\\])*"|'[^'\n]*')\]((?:[ \t]*(?:#.*)?)(?:\r?\n[ \t]*\w+[ \t]*=.*)*(?:\r?\n|$))/gm;

/** Renames each section to `moves.get(key)`, or drops it where that is `undefined`, then appends `added`. */
function editSections(text: string, moves: Map<string, string | undefined>, added: [string, string][]): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const kept = text.replace(SECTION, (section, gap: string | undefined, quoted: string, body: string, at: number) => {
    const key: string = quoted.startsWith("'") ? quoted.slice(1, -1) : JSON.parse(quoted);
    if (!moves.has(key)) return section;
    const target = moves.get(key);
    if (target !== undefined) return (gap ?? '') + header(target) + body;
    // The line break ahead of the section is ours, unless it is all that parts its neighbours.
    const parts = at > 0 && text[at - 1] !== '\n' && /^[^\r\n]/.test(text.slice(at + section.length));
    return parts ? (gap ?? '') : '';
  });
  return kept + added.map(([key, hash]) => `${eol}${header(key)}${eol}trusted_hash = "${hash}"${eol}`).join('');
}

/** Brings the trust table in step with a change of the hooks file from `before` to `after`. */
export function planCodexTrust(plan: Plan, hooksPath: string, before: HookEntry[], after: HookEntry[]): void {
  const path = codexConfigPath(hooksPath);
  const text = plan.read(path) ?? '';
  const { state, rest } = readCodexConfig(path, text);
  const keysOf = (entries: HookEntry[], ours: boolean): string[] =>
    entries.filter(({ handler }) => isWeirHandler(handler) === ours).map((entry) => trustKey(hooksPath, entry));

  const moves = new Map<string, string | undefined>();
  for (const key of [...keysOf(before, true), ...keysOf(after, true), ...keysOf(after, false)])
    moves.set(key, undefined);
  const theirsAfter = keysOf(after, false);
  for (const [position, key] of keysOf(before, false).entries()) {
    if (key === theirsAfter[position]) moves.delete(key);
    else moves.set(key, theirsAfter[position]);
  }
  const added = after
    .filter(({ handler }) => isWeirHandler(handler))
    .map((entry): [string, string] => [trustKey(hooksPath, entry), trustHash(entry)]);

  const wanted: Table = {};
  for (const [key, value] of Object.entries(state)) {
    const target = moves.has(key) ? moves.get(key) : key;
    if (target !== undefined) wanted[target] = value;
  }
  for (const [key, hash] of added) wanted[key] = { trusted_hash: hash };
  if (isDeepStrictEqual(wanted, state)) return;

  const edited = editSections(text, moves, added);
  const what =
    added.length > 0 ? "trust Weir's hooks, which Codex would skip otherwise" : "forget the trust in Weir's hooks";
  if (readsAs(path, edited, { state: wanted, rest })) plan.write(path, edited, [what]);
  else
    plan.notes.push(
      `${path} keeps hook trust in a form that Weir does not edit. Codex skips hooks that it does not trust: open Codex and review them with /hooks.`,
    );
}

/** The edit is made on text, to keep comments, and so is checked against what it should mean. */
function readsAs(path: string, text: string, expected: unknown): boolean {
  try {
    return isDeepStrictEqual(readCodexConfig(path, text), expected);
  } catch {
    return false;
  }
}
