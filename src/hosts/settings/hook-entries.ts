/** Weir's entries in the `hooks` table, which is laid out as event, group and handler or, if `flat`, with no groups. */
import { isDeepStrictEqual } from 'node:util';
import { isMap } from '../../core/model/maps.js';
import { wordsOf } from '../hooks/command-line.js';
import { HOST_NAMES } from '../registry.js';
import type { JsonFile, JsonPath } from './json-file.js';

export type Handler = Record<string, unknown>;

export interface HookEntry {
  event: string;
  group: number;
  index: number;
  /** Where the handler stands in its file. */
  path: JsonPath;
  /** The tools that its group is limited to. */
  matcher: unknown;
  handler: Handler;
}

export function commandOf({ command, bash, powershell, exec }: Handler): string {
  return String(bash ?? powershell ?? exec ?? command ?? '');
}

export function commandWords(handler: Handler): string[] {
  const { args } = handler;
  return Array.isArray(args) ? [commandOf(handler), ...args.map(String)] : wordsOf(commandOf(handler));
}

/** Known by what it runs, so that the hooks of a moved checkout, or ones written by hand, are found too. */
export function isWeirHandler(handler: Handler): boolean {
  if (handler.type === 'http') return HOST_NAMES.some((name) => String(handler.url).endsWith(`/v1/hooks/${name}`));
  const words = commandWords(handler);
  const program = words.findIndex((word) => /(^|[\\/])weir(\.cjs|\.cmd|-guard)?$/.test(word));
  return program >= 0 && words[program + 1] === 'hook';
}

export function hookEntries(file: JsonFile, flat = false): HookEntry[] {
  return file.keys(['hooks']).flatMap((event) => {
    // Gemini CLI once kept switches in this table too.
    const groups = file.get(['hooks', event]);
    return (Array.isArray(groups) ? groups : []).flatMap((entry: unknown, group): HookEntry[] => {
      if (!isMap(entry)) return [];
      const [at, { matcher }] = [['hooks', event, group], entry];
      if (flat) return [{ event, group, index: 0, path: at, matcher, handler: entry }];
      if (!Array.isArray(entry.hooks)) return [];
      return entry.hooks.flatMap((handler: unknown, index) =>
        isMap(handler) ? [{ event, group, index, path: [...at, 'hooks', index], matcher, handler }] : [],
      );
    });
  });
}

export function weirEntries(file: JsonFile, flat = false): HookEntry[] {
  return hookEntries(file, flat).filter(({ handler }) => isWeirHandler(handler));
}

export function coversAllTools({ matcher }: HookEntry): boolean {
  return [undefined, null, '', '*', '.*'].includes(matcher as string);
}

function removeEntries(file: JsonFile, entries: HookEntry[]): void {
  for (const { event, group, path } of entries.toReversed()) {
    file.remove(path);
    const isGrouped = path.at(-2) === 'hooks';
    if (isGrouped && file.items(path.slice(0, -1)).length === 0) file.remove(['hooks', event, group]);
    if (file.isBare(['hooks', event])) file.remove(['hooks', event]);
  }
}

export function wireHooks(
  file: JsonFile,
  events: string[],
  handlerFor: (event: string) => Handler,
  flat = false,
): void {
  const found = weirEntries(file, flat);
  const kept = events.map((event) => found.find((entry) => entry.event === event && coversAllTools(entry)));
  removeEntries(
    file,
    found.filter((entry) => !kept.includes(entry)),
  );
  for (const event of events) {
    const handler = handlerFor(event);
    const entry = weirEntries(file, flat).find((candidate) => candidate.event === event);
    if (!entry) file.set(['hooks', event, file.items(['hooks', event]).length], flat ? handler : { hooks: [handler] });
    else if (!isDeepStrictEqual(entry.handler, handler)) file.set(entry.path, handler);
  }
}

/** Says whether there was anything to remove. */
export function unwireHooks(file: JsonFile, flat = false): boolean {
  const entries = weirEntries(file, flat);
  removeEntries(file, entries);
  if (entries.length > 0 && file.isBare(['hooks'])) file.remove(['hooks']);
  return entries.length > 0;
}
