import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import { FileStore } from '../store/files/file-store.js';
import { MemoryStore } from '../store/memory.js';
import type { Store } from '../store/store.js';
import type { GuardOptions, LocalGuard } from './api.js';
import { decideCall } from './calls.js';
import type { Context } from './context.js';
import { defaultPolicy } from './home.js';
import { openPolicy } from './policy-cache.js';
import { protectedPaths } from './protected-paths.js';
import { answerQuestion, holdQuestion, pendingQuestions, QUESTIONS, readQuestion } from './questions.js';
import { takeResult } from './results.js';
import { reviewAnswer, takePrompt, takeStart } from './turns.js';

const MODES = ['interactive', 'autonomous', 'observe'];
const SWEEP_EVERY_MS = 6 * 3_600_000;

/** By store, so that a guard made for a reloaded policy still knows them. */
const unstoredSessions = new WeakMap<Store, Set<string>>();

/** Sessions that a failed sweep leaves are only kept for longer, so its errors stop nothing. */
async function sweepIfDue({ store, policy }: Context): Promise<void> {
  const now = Date.now();
  try {
    const due = await store.transactShared(async (shared) => {
      const [last] = await shared('upkeep').get(['swept']);
      const waited = Math.abs(now - Number(last ?? 0)) > Math.min(SWEEP_EVERY_MS, policy.retention);
      if (waited) shared('upkeep').set('swept', now);
      return waited;
    });
    if (due) await store.sweep(now - policy.retention, now);
  } catch {}
}

/** A guard in this process. State is in memory unless `home` or `store` is given. */
export async function createGuard(options: GuardOptions = {}): Promise<LocalGuard> {
  const home = options.home === undefined ? undefined : resolve(options.home);
  const named = options.policy ?? defaultPolicy(home);
  const policy = typeof named === 'string' ? (await openPolicy(named, home)).policy : named;
  const mode = options.mode ?? policy.mode;
  if (!MODES.includes(mode))
    throw new WeirError('usage', `there is no mode ${mode}`, `Use one of: ${MODES.join(', ')}.`);
  const store = options.store ?? (home === undefined ? new MemoryStore() : new FileStore(home));
  const unstored = unstoredSessions.get(store) ?? new Set();
  unstoredSessions.set(store, unstored);
  const { userHome = homedir() } = options;
  const context: Context = {
    policy,
    mode,
    store,
    userHome,
    protectedPaths: protectedPaths(policy, home, userHome),
    unstored,
    onRecord: options.onRecord,
  };
  let sweptAt = 0;
  /** Replay and the lab bring a store in memory, whose clock is the trace's. */
  const keepUp = async (): Promise<void> => {
    if (options.store instanceof MemoryStore || Date.now() - sweptAt < SWEEP_EVERY_MS) return;
    sweptAt = Date.now();
    await sweepIfDue(context);
  };
  return {
    policy: mode === policy.mode ? policy : { ...policy, mode },
    store,
    start: (event) => takeStart(context, event).then(keepUp),
    prompt: (event) => takePrompt(context, { ...event, origin: event.origin ?? 'user' }).then(keepUp),
    call: (event, how = {}) => decideCall(context, event, how),
    result: (event, how = {}) => takeResult(context, event, how),
    answer: (event) => reviewAnswer(context, event),
    approve: (id, { approved = true, by = 'library' } = {}) => answerQuestion(context, id, approved, by),
    question: (id) => store.transactShared((shared) => readQuestion(shared(QUESTIONS), id, Date.now())),
    pending: () => pendingQuestions(context),
    hold: (hold) => holdQuestion(context, hold),
    close: async () => (options.store ? undefined : store.close()),
  };
}
