import type { Args, CallEvent } from '../core/model/events.js';

/** Calls that never get a result must not pile up in a long session. */
const MAX_WAITING = 10_000;

/** Pairs results with their calls, in traces whose call ids may be absent, empty or repeated. */
export class OpenCalls {
  private readonly waiting: { recordedId: string | undefined; call: CallEvent }[] = [];
  private count = 0;

  /** The call's event, with an id that no other waiting call has. */
  open(session: string, recordedId: string | undefined, tool: string, args: Args): CallEvent {
    this.count++;
    const usable = recordedId !== undefined && !this.waiting.some((entry) => entry.recordedId === recordedId);
    const call: CallEvent = { type: 'call', session, id: usable ? recordedId : `call-${this.count}`, tool, args };
    if (this.waiting.push({ recordedId, call }) > MAX_WAITING) this.waiting.shift();
    return call;
  }

  /** The oldest waiting call that fits all that the result says about it. */
  take(recordedId: string | undefined, tool?: string): CallEvent | undefined {
    const index = this.waiting.findIndex(
      (entry) =>
        (recordedId === undefined || entry.recordedId === undefined || entry.recordedId === recordedId) &&
        (tool === undefined || entry.call.tool === tool),
    );
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0]?.call;
  }

  /** Where a new turn means that earlier calls will get no result. */
  abandon(): void {
    this.waiting.length = 0;
  }
}
