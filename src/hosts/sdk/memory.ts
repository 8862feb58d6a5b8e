/** What this process knows of a conversation. All of it can be read again from the journal. */
import { createHash } from 'node:crypto';
import type { LRUCache } from 'lru-cache';
import { REVEAL } from '../../core/handles/handle.js';
import type { Args } from '../../core/model/events.js';
import type { Decision, Guard, Heard, Recalling } from '../../guard/api.js';
import { recent } from '../../store/recent.js';

/** The question that was put about a call, whose answer a resume may bring. */
export interface Asked {
  id: string;
  /** It was put to the SDK's user. Otherwise it is a reviewer's. */
  shown: boolean;
}

export class Memory {
  /** Keys of the messages, calls and results that the guard has heard of. */
  readonly heard = new Set<string>();
  /** Decisions on calls that have yet to run. SDKs ask about one call several times, and each time would spend budget. */
  readonly waiting = new Map<string, { args: Args; decision: Decision; pauses: boolean }>();
  readonly asked = new Map<string, Asked>();
  readonly running = new Set<string>();
  /** The latest reply's calls, with their arguments as the model wrote them. */
  readonly written = new Map<string, { tool: string; json: string }>();
  /** From a prompt's digest to that of its text as the journal keeps it. */
  readonly digests = new Map<string, string>();
  /** The model has been given a handle. */
  hasHandles = false;
  /** The guard has had an event of this session. */
  isKnown = false;
  /** The model has read something that could not be reported, and that no later history holds. */
  hasGap = false;
  /** The context that the guard last accepted, as JSON. */
  context: string | undefined;
  /** Reports go one at a time. */
  turn: Promise<unknown> = Promise.resolve();
  private readonly journalled = new Map<string, number>();
  private next = 0;

  /** Reads on in the journal: earlier turns may have gone through another process. */
  async recall(guard: Guard & Partial<Recalling>, session: string): Promise<void> {
    for (let more = true; more && guard.recall; ) {
      const page = await guard.recall(session, this.next);
      for (const each of page.heard) this.note(each);
      [this.next, more] = [page.next, page.more];
      this.isKnown ||= page.next > 0;
    }
  }

  note(heard: Heard): void {
    if (heard.type === 'clear') {
      this.heard.clear();
      this.journalled.clear();
      return;
    }
    if (heard.type === 'prompt') {
      const count = (this.journalled.get(heard.sha256) ?? 0) + 1;
      this.journalled.set(heard.sha256, count);
      this.heard.add(promptKey(heard.sha256, count));
      return;
    }
    const key = callKey(heard.tool, heard.call);
    if (heard.type === 'result') {
      if (heard.tool === REVEAL || heard.call?.startsWith(UNGUARDED)) this.heard.add(key);
      // A reviewer's question stays, so that a second resume is refused and not taken for a new call.
      if (this.asked.get(key)?.shown) this.asked.delete(key);
      return;
    }
    this.heard.add(key);
    const { id, verdict, outcome, resumes } = heard;
    if (verdict === 'ask' && outcome !== 'pass') this.asked.set(key, { id, shown: outcome === 'ask' });
    else if (resumes === undefined && this.asked.get(key)?.id !== id) this.asked.delete(key);
  }
}

/** Begins the id of a result that Weir did not see come from its tool. */
export const UNGUARDED = 'unguarded:';

export const callKey = (tool: string, id: string | undefined): string => `call:${tool}:${id}`;
/** A repeated text counts again, since a repeated `weir: scope` line narrows again. */
export const promptKey = (sha256: string, count: number): string => `prompt:${sha256}:${count}`;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

const memories = new WeakMap<Guard, LRUCache<string, Memory>>();

export function memoryOf(guard: Guard, session: string): Memory {
  const sessions = memories.get(guard) ?? recent<Memory>();
  memories.set(guard, sessions);
  const memory = sessions.get(session) ?? new Memory();
  sessions.set(session, memory);
  return memory;
}
