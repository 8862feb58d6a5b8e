import { hidePasswords } from '../../text/passwords.js';
import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { isSecret, type Leaf } from '../model/arguments.js';
import type { TestContext } from '../model/conditions.js';
import type { Finding, HostAbilities } from '../model/events.js';
import type { Facts } from '../model/facts.js';
import type { Policy } from '../model/policy.js';
import type { Step } from '../model/steps.js';
import type { ResolvedCall } from '../model/tools.js';
import type { Remembering } from '../state/remembered.js';
import type { View } from '../state/state.js';

export interface JudgedLeaf extends Leaf {
  /** For a control argument of an exposed session: the origin that vouches for it, if any. */
  voucher?: string;
  /** The id of the note that a yes to this value would leave. */
  approval?: string;
  /** The question whose yes covers it. A remembered one lifts only the doubt of who chose it, and is no voucher. */
  yes?: string;
  remembering?: Remembering;
}

/** The call itself or one of its steps. */
export interface Action extends ResolvedCall {
  /** How messages name it. */
  label: string;
  step?: Step;
  leaves: JudgedLeaf[];
  /** The question whose yes gave its grant. */
  yes?: string;
}

export interface CheckContext {
  policy: Policy;
  view: View;
  facts: Facts;
  host?: HostAbilities;
}

/** A finding, with what is needed to explain it and to take a yes to it. None of that is stored or shown. */
export interface DraftFinding extends Finding {
  /** The value whole, to search for in outside text. */
  whole?: string;
  approval?: string;
  remembered?: string;
}

export type Check = (action: Action, context: CheckContext) => DraftFinding[];

export function testContext(
  { args }: ResolvedCall,
  { policy, view }: Pick<CheckContext, 'policy' | 'view'>,
): TestContext {
  return { known: policy.known, args, given: view.summary.context };
}

const SHOWN_CHARACTERS = 80;

/** A doubtful value as messages may show it: short, on one line, and without credentials. */
export function shown(value: unknown): string {
  return printable(hidePasswords(redactSecrets(String(value).slice(0, 4096))), SHOWN_CHARACTERS);
}

export function shownValue(leaf: Leaf): string {
  return isSecret(leaf) ? '[hidden]' : shown(leaf.value);
}

/** A call that expands is judged by its steps, and any other by itself. */
export function isJudgedItself({ step }: Action, { steps }: Facts): boolean {
  return step !== undefined || steps === undefined;
}

export function quoted(value: string): string {
  return JSON.stringify(value).replaceAll('\\\\', '\\');
}
