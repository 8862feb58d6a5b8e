/**
 * Cursor and VS Code send one event to every hook that they find, and Cursor also under a second name. The first copy
 * is judged, and the others repeat its answer. So budgets count a call once, and a yes is not used up by a copy.
 */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HostEvent, Json } from '../../core/model/events.js';
import { digest } from '../../store/digest.js';
import { ageOf, DAY_MS, memosOf, removeMemos } from './memos.js';

/** As long as a call can wait for a reviewer. */
const FRESH_MS = 600_000;
const POLL_MS = 10;

export interface Copy {
  event: HostEvent;
  /** The same for all copies of an event. */
  identity: Json;
  /** The wiring and the name by which this copy came. What comes the same way twice is a new event. */
  way: string;
}

/** Whether this copy is the first. Its folder appears in one step, with a file for its way in it. */
function claims(memo: string, way: string): boolean {
  if (existsSync(join(memo, way)) || (existsSync(memo) && ageOf(memo) > FRESH_MS))
    rmSync(memo, { recursive: true, force: true });
  mkdirSync(dirname(memo), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(join(dirname(memo), 'draft-'));
  writeFileSync(join(draft, way), '');
  try {
    renameSync(draft, memo);
    return true;
  } catch {
    rmSync(draft, { recursive: true, force: true });
    writeFileSync(join(memo, way), '', { flag: 'wx' });
    return false;
  }
}

/** No answer to a call is repeated once the model has read more. */
function forgetEarlier(memo: string, { type }: HostEvent): void {
  if (type === 'prompt') removeMemos(dirname(dirname(memo)), (path) => ageOf(path) > DAY_MS);
  if (type !== 'call')
    removeMemos(dirname(memo), (path) => basename(path).startsWith('call-') || ageOf(path) > FRESH_MS);
}

/** Rejects if the first copy ends without one. The hook's deadline ends the wait. */
async function answerIn(memo: string): Promise<Json | undefined> {
  const file = join(memo, 'answer');
  while (existsSync(memo) && !existsSync(file) && ageOf(memo) < FRESH_MS) await sleep(POLL_MS);
  return JSON.parse(readFileSync(file, 'utf8')) ?? undefined;
}

export async function once(
  home: string,
  { event, identity, way }: Copy,
  judge: () => Promise<Json | undefined>,
): Promise<Json | undefined> {
  const name = `${event.type}-${digest(JSON.stringify(identity))}`;
  const memo = join(memosOf(home, 'answers'), digest(event.session), name);
  try {
    if (!claims(memo, digest(way))) return await answerIn(memo);
    forgetEarlier(memo, event);
  } catch {
    // Judging twice is only stricter.
    return judge();
  }
  const answer = await judge().catch((error) => {
    rmSync(memo, { recursive: true, force: true });
    throw error;
  });
  try {
    // Not `replaceFile`, which would bring back a memo that a later event has removed.
    writeFileSync(join(memo, 'draft'), JSON.stringify(answer ?? null), { mode: 0o600 });
    renameSync(join(memo, 'draft'), join(memo, 'answer'));
  } catch {
    rmSync(memo, { recursive: true, force: true });
  }
  return answer;
}
