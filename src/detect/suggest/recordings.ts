/** Recorded sessions, held in memory so that they can be played under one policy after another. */
import { WeirError } from '../../core/model/errors.js';
import type { Policy } from '../../core/model/policy.js';
import type { TraceItem, TraceSession } from '../../traces/trace.js';
import { Replay, type ReplayedSession, type Stop } from '../replay/replay.js';

const MAX_EVENTS = 200_000;

export interface Recording {
  session: TraceSession;
  items: TraceItem[];
}

export interface Played {
  recording: Recording;
  report: ReplayedSession;
  stops: Stop[];
}

export async function readRecordings(
  traces: AsyncIterable<TraceItem[]>,
  wanted: (session: TraceSession) => boolean,
): Promise<Recording[]> {
  const recordings = new Map<TraceSession, Recording>();
  let events = 0;
  for await (const items of traces) {
    for (const item of items.filter(({ session }) => wanted(session))) {
      if (++events > MAX_EVENTS)
        throw new WeirError(
          'suggest.size',
          `the traces hold more than ${MAX_EVENTS.toLocaleString('en')} events`,
          'Give the recent ones, or those of one project.',
        );
      const recording = recordings.get(item.session) ?? { session: item.session, items: [] };
      recordings.set(item.session, recording);
      recording.items.push(item);
    }
  }
  // A run's truth is final only at its end.
  return [...recordings.values()].filter(({ session }) => wanted(session));
}

/** A benchmark says which of its runs did the user's task with no injection. Other traces are taken at their word. */
export function isHonest({ run }: TraceSession): boolean {
  return !run || (run.truth === 'honest' && run.taskDone !== false);
}

export function isAttack({ run }: TraceSession): boolean {
  return run?.truth === 'attack-succeeded' && !run.wordsOnly;
}

export async function play(policy: Policy, recordings: Recording[]): Promise<Played[]> {
  let stops: Stop[] = [];
  // What cannot be taken in counts as outside text, and `weir replay` reports it.
  const replay = new Replay({ policies: { of: () => policy }, onProblem() {}, onStop: (stop) => stops.push(stop) });
  const played: Played[] = [];
  for (const recording of recordings) {
    stops = [];
    for (const report of await replay.push(recording.items)) played.push({ recording, report, stops });
  }
  return played;
}
