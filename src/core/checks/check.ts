import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import type { Leaf } from '../model/arguments.js';
import type { Finding, Sighting } from '../model/events.js';
import type { Policy } from '../model/policy.js';
import type { Step } from '../model/steps.js';
import type { ResolvedCall } from '../model/tools.js';
import type { SessionView } from '../state/session.js';

/** What the guard gathers from the world before the core decides. */
export interface Facts {
  /** Milliseconds since 1970. */
  now: number;
  /** The call's steps, for a tool that expands. */
  steps?: Step[];
  /** Real paths of Weir's policy, state and wiring. */
  protectedPaths?: string[];
  userHome?: string;
  /** Where each flattened text that `copy` asks about stood in outside text. */
  copied?(flat: string): Sighting | undefined;
}

export interface JudgedLeaf extends Leaf {
  /** For a control argument of an exposed session: the origin that vouches for it, if any. */
  voucher?: string;
  /** The note that an approval of this value would leave. */
  approvalKey?: string;
}

/** The call itself or one of its steps. */
export interface Action extends ResolvedCall {
  /** How messages name it. */
  label: string;
  step?: Step;
  leaves: JudgedLeaf[];
}

export interface CheckContext {
  policy: Policy;
  view: SessionView;
  facts: Facts;
}

/** A finding, with what the guard needs in order to explain it. */
export interface DraftFinding extends Finding {
  /** The value whole, to search for in outside text. Never stored or shown. */
  whole?: string;
}

export type Check = (action: Action, context: CheckContext) => DraftFinding[];

const SHOWN_CHARACTERS = 80;

/** A doubtful value as messages may show it: short, on one line, and without credentials. */
export function shown(value: unknown): string {
  return printable(redactSecrets(String(value).slice(0, 4096)), SHOWN_CHARACTERS);
}

export function quoted(value: string): string {
  return JSON.stringify(value).replaceAll('\\\\', '\\');
}
