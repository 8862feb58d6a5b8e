/** The library. All that is exported here is promised for every later release. */
import type { GuardOptions as AllOptions, Guard } from './guard/api.js';
import { createGuard as createLocalGuard } from './guard/guard.js';

export { WeirError } from './core/model/errors.js';
export type {
  AnswerEvent,
  Args,
  CallEvent,
  Finding,
  JournalRecord,
  Json,
  Mode,
  PromptEvent,
  ResultEvent,
  StartEvent,
  Verdict,
} from './core/model/events.js';
export type { AnswerReview, CallOptions, Decision, Guard, Labelling, Question, ResultOptions } from './guard/api.js';
export { type ConnectOptions, connectGuard } from './hosts/remote/client.js';

export interface GuardOptions extends Pick<AllOptions, 'mode' | 'home' | 'onRecord'> {
  /** A policy file, or a pack such as `weir:coding`. Default: `policy.yaml` in `home`, else `weir:coding`. */
  policy?: string;
}

/** A guard in this process. Rejects with a `WeirError` when the policy does not load. */
export const createGuard: (options?: GuardOptions) => Promise<Guard> = createLocalGuard;
