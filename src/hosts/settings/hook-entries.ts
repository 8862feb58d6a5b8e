/** Weir's entries in the `hooks` table, which several hosts lay out as event, then group, then handler. */
import { isDeepStrictEqual } from 'node:util';
import { isMap } from '../../core/model/maps.js';
import { wordsOf } from '../hooks/command-line.js';
import { HOST_NAMES } from '../registry.js';
import type { JsonFile } from './json-file.js';

export type Handler = Record<string, unknown>;

export interface HookEntry {
  event: string;
  group: number;
  index: number;
  /** The tools that its group is limited to. */
  matcher: unknown;
  handler: Handler;
}

export function commandWords({ command, args }: Handler): string[] {
  return Array.isArray(args) ? [command, ...args].map(String) : wordsOf(String(command ?? ''));
}

/** Known by what it runs, so that the hooks of a moved checkout, or ones written by hand, are found too. */
export function isWeirHandler(handler: Handler): boolean {
  if (handler.type === 'http') return HOST_NAMES.some((name) => String(handler.url).endsWith(`/v1/hooks/${name}`));
  const words = commandWords(handler);
  const program = words.findIndex((word) => /(^|[\\/])weir(\.cjs|\.cmd|-guard)?$/.test(word));
  return program >= 0 && words[program + 1] === 'hook';
}

export function hookEntries(file: JsonFile): HookEntry[] {
  return file.keys(['hooks']).flatMap((event) => {
    // Gemini CLI once kept switches in this table too.
    const groups = file.get(['hooks', event]);
    return (Array.isArray(groups) ? groups : []).flatMap((entry: unknown, group) => {
      if (!isMap(entry) || !Array.isArray(entry.hooks)) return [];
      return entry.hooks.flatMap((handler: unknown, index) =>
        isMap(handler) ? [{ event, group, index, matcher: entry.matcher, handler }] : [],
      );
    });
  });
}

export function weirEntries(file: JsonFile): HookEntry[] {
  return hookEntries(file).filter(({ handler }) => isWeirHandler(handler));
}

export function coversAllTools({ matcher }: HookEntry): boolean {
  return [undefined, null, '', '*', '.*'].includes(matcher as string);
}

function removeEntries(file: JsonFile, entries: HookEntry[]): void {
  for (const { event, group, index } of entries.toReversed()) {
    file.remove(['hooks', event, group, 'hooks', index]);
    if (file.items(['hooks', event, group, 'hooks']).length === 0) file.remove(['hooks', event, group]);
    if (file.isBare(['hooks', event])) file.remove(['hooks', event]);
  }
}

export function wireHooks(file: JsonFile, events: string[], handlerFor: (event: string) => Handler): void {
  const found = weirEntries(file);
  const kept = events.map((event) => found.find((entry) => entry.event === event && coversAllTools(entry)));
  removeEntries(
    file,
    found.filter((entry) => !kept.includes(entry)),
  );
  for (const event of events) {
    const handler = handlerFor(event);
    const entry = weirEntries(file).find((candidate) => candidate.event === event);
    if (!entry) file.set(['hooks', event, file.items(['hooks', event]).length], { hooks: [handler] });
    else if (!isDeepStrictEqual(entry.handler, handler))
      file.set(['hooks', event, entry.group, 'hooks', entry.index], handler);
  }
}

/** Says whether there was anything to remove. */
export function unwireHooks(file: JsonFile): boolean {
  const entries = weirEntries(file);
  removeEntries(file, entries);
  if (entries.length > 0 && file.isBare(['hooks'])) file.remove(['hooks']);
  return entries.length > 0;
}
