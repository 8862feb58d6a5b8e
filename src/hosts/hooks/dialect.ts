import type { CallEvent, HostEvent, Json } from '../../core/model/events.js';
import type { Decision, Labelling } from '../../guard/api.js';

export type Payload = { [key: string]: Json };

/** What the guard said about one hook input. All absent: no objection. */
export interface HookOutcome extends Partial<Labelling> {
  decision?: Decision;
  /** For the model, beside a result. Hosts give it their own rank, so it never holds outside text. */
  context?: string;
}

/** One host's hook protocol. It translates, and holds no security logic. */
export interface Dialect {
  /** The events that come before a tool runs. An unreadable input of any other name, or of none, counts as lost. */
  callEvents: string[];
  /** Adds what only the host's own files show. For the host's machine, before translating or forwarding: never the service. */
  complete?(payload: Payload, home?: string): Payload;
  /** For a host that may send one event to several hooks, or under two names: what the copies have in common. */
  identify?(payload: Payload): Json;
  /** The host ignores a refusal of a prompt, so the model reads one that could not be stored. */
  cannotStopPrompts?: true;
  /** Whether the model will get `answer`'s replacement in place of what this call returns. Absent: never. */
  canWithhold?(call: CallEvent): boolean;
  /** The events, in order. Sessions are `<host>:<session_id>`. Throws a WeirError on input that it cannot read. */
  translate(payload: Payload): HostEvent[];
  /** `undefined` is silence. Never an answer that skips the host's own permission prompt. */
  answer(payload: Payload, outcome: HookOutcome): Json | undefined;
  /** The strongest refusal that the event allows. Without a readable payload, that of a tool call. */
  refuse(payload: Payload | undefined, reason: string): Json;
}
