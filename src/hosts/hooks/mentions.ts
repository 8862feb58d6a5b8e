/** Files that a prompt names with `@`, which reach the model with no hook of their own. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { HostEvent, Json } from '../../core/model/events.js';
import type { Payload } from './dialect.js';

const MENTION = /(?<!\S)@(?:"([^"\n]+)"|([^\s#]+))/g;
const MAX_MENTIONS = 50;

/** Adds those that exist, as `weir_mentions`. */
export function withMentions(payload: Payload): Payload {
  const { prompt, cwd } = payload;
  if (typeof prompt !== 'string' || typeof cwd !== 'string' || !prompt.includes('@')) return payload;
  const names = Array.from(
    prompt.matchAll(MENTION),
    ([, quoted, bare = '']) => quoted ?? bare.replace(/[.,;:!?)]+$/, ''),
  );
  const paths = names.slice(0, MAX_MENTIONS).map((name) => resolve(cwd, name.replace(/^~(?=\/)/, homedir)));
  const files = paths.filter((path) => existsSync(path));
  return files.length > 0 ? { ...payload, weir_mentions: files } : payload;
}

/** Each counts as read by `tool`, whose argument `arg` names it. Its name stands in for its text. */
export function unhookedReads(
  place: Pick<HostEvent, 'session' | 'cwd' | 'agent'>,
  tool: string,
  arg: string,
  files: Json | undefined,
): HostEvent[] {
  return [files ?? []]
    .flat()
    .map((file) => ({ type: 'result', ...place, tool, args: { [arg]: file }, text: [String(file)] }));
}
