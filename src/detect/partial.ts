/** Matches that have begun, and wait for their next step. */
import type { Sighting } from '../core/model/events.js';
import type { Kind, Place, Value } from './labelled.js';

/** An event that a step is bound to. It holds none of the event's text but the value in question. */
export interface BoundEvent extends Place {
  /** The step's alias. */
  as: string;
  kind: Kind;
  tool?: string;
  time?: number;
  /** The field that passed the step's `field` test. */
  field?: string;
  /** The guard's finding that passed the step's test. */
  finding?: string;
  /** The argument in question, its value (shortened, credentials redacted), and where that stood before. */
  arg?: string;
  value?: string;
  from?: Sighting;
}

export interface Partial {
  bound: BoundEvent;
  earlier: Partial | undefined;
  /** The first step's time; 0 in a rule without a window. */
  start: number;
  /** Counts the partials of a session, by their first step. */
  rank: number;
  /** Between the ends of a flow: the fields of its source. */
  carried?: { from: BoundEvent; fields: Value[] };
}

const MAX_WAITING = 4096;

/** Sorted by start, so that those whose window holds a moment are a slice. */
export class Waiting {
  private partials: Partial[] = [];

  get isEmpty(): boolean {
    return this.partials.length === 0;
  }

  add(partial: Partial, now: number, within: number): void {
    const at = this.countBefore(partial.start, true);
    // An earlier match with the same start can do all that this one can, unless each carries its own source.
    if (!partial.carried && this.partials[at - 1]?.start === partial.start) return;
    this.partials.splice(at, 0, partial);
    if (this.partials.length <= MAX_WAITING) return;
    // Expired ones were kept in case the clock ran backwards. Of the rest, the ends matter: earliest, and longest-lived.
    const live = this.slice(now, within);
    const end = MAX_WAITING / 4;
    this.partials = live.length > 2 * end ? [...live.slice(0, end), ...live.slice(-end)] : live;
  }

  /** Removes and returns those whose window holds `now`. */
  take(now: number, within: number): Partial[] {
    const from = this.countBefore(now - within, false);
    return this.partials.splice(from, this.countBefore(now, true) - from);
  }

  /** Of those whose window holds `now`, the earliest and the one that will expire last. */
  ends(now: number, within: number): Partial[] {
    const [from, to] = [this.countBefore(now - within, false), this.countBefore(now, true) - 1];
    if (from > to) return [];
    return (from === to ? [this.partials[from]] : [this.partials[from], this.partials[to]]) as Partial[];
  }

  private slice(now: number, within: number): Partial[] {
    return this.partials.slice(this.countBefore(now - within, false), this.countBefore(now, true));
  }

  private countBefore(time: number, orAt: boolean): number {
    let [low, high] = [0, this.partials.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const { start } = this.partials[middle] as Partial;
      if (start < time || (orAt && start === time)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
