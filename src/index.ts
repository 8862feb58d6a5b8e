/** The library. All that is exported here is promised for every later release. */
import type { GuardOptions as AllOptions, Guard } from './guard/api.js';
import { type CompiledPolicy, fromCompiled } from './guard/compiled-policy.js';
import { createGuard as createLocalGuard } from './guard/guard.js';

export { WeirError } from './core/model/errors.js';
export type {
  AnswerEvent,
  Args,
  CallEvent,
  Context,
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
export type { CompiledPolicy };

export interface GuardOptions extends Pick<AllOptions, 'mode' | 'home' | 'onRecord'> {
  /** A policy file, a pack such as `weir:coding`, or the JSON from `weir policy compile`. Default: `policy.yaml` in `home`, else `weir:coding`. */
  policy?: string | CompiledPolicy;
}

/** A guard in this process. Rejects with a `WeirError` when the policy does not load. */
export async function createGuard({ policy, ...options }: GuardOptions = {}): Promise<Guard> {
  return createLocalGuard({ ...options, policy: policy && typeof policy === 'object' ? fromCompiled(policy) : policy });
}
