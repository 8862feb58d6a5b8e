import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import type { Policy } from '../core/model/policy.js';
import { FileStore } from '../store/files/file-store.js';
import type { Store } from '../store/store.js';
import { type GuardOptions, type Handle, type LocalGuard, methodsOf, untilAnswered } from './api.js';
import { type Context, handle } from './handle.js';
import { defaultPolicy } from './home.js';
import { openPolicy } from './policy-cache.js';
import { protectedPaths } from './protected-paths.js';
import { answerQuestion, holdQuestion, pendingQuestions, readQuestion, standingYeses } from './questions.js';

const MODES = ['interactive', 'autonomous', 'observe'];
const SWEEP_EVERY_MS = 6 * 3_600_000;

/** By store, so that a guard made for a reloaded policy still knows them. */
const owedByStore = new WeakMap<Store, Set<string>>();

/** A store that cannot note the time may be on a full disk, which a sweep relieves. */
function isSweepDue({ store, policy }: Context, now: number): Promise<boolean> {
  const due = store.transactShared(async (shared) => {
    const [last] = await shared('upkeep').get(['swept']);
    if (Math.abs(now - Number(last ?? 0)) <= Math.min(SWEEP_EVERY_MS, policy.retention)) return false;
    shared('upkeep').set('swept', now);
    return last !== undefined || (await store.sessions(2)).length > 1;
  });
  return due.catch(() => true);
}

/** A guard in this process. State is in memory unless `home` or `store` is given. */
export async function createGuard(options: GuardOptions = {}): Promise<LocalGuard> {
  const home = options.home === undefined ? undefined : resolve(options.home);
  const named = options.policy ?? defaultPolicy(home);
  const policy = typeof named === 'string' ? (await openPolicy(named, home)).policy : named;
  const mode = options.mode ?? policy.mode;
  if (!MODES.includes(mode))
    throw new WeirError('usage', `there is no mode ${mode}`, `Use one of: ${MODES.join(', ')}.`);
  const store =
    options.store ??
    (home === undefined ? new (await import('../store/memory.js')).MemoryStore() : new FileStore(home));
  const machine = machineOf(policy, home, options.userHome);
  return guardOf(mode === policy.mode ? policy : { ...policy, mode }, store, machine, {
    ...options,
    ownsStore: !options.store,
  });
}

export function machineOf(policy: Policy, home: string | undefined, userHome = homedir()): Context['machine'] {
  return { userHome, protectedPaths: protectedPaths(policy, home, userHome) };
}

/** The guard on parts that are ready. */
export function guardOf(
  policy: Policy,
  store: Store,
  machine: Context['machine'],
  options: Pick<GuardOptions, 'onRecord' | 'sweep'> & { ownsStore?: boolean },
): LocalGuard {
  const owedLosses = owedByStore.get(store) ?? new Set();
  owedByStore.set(store, owedLosses);
  const { onRecord, sweep = () => store.sweep(Date.now() - policy.retention, Date.now()) } = options;
  const context: Context = { policy, store, machine, owedLosses, onRecord };
  let [checkedAt, sweeping]: [number, Promise<unknown>?] = [0];
  const keepUp = async (): Promise<void> => {
    if (!sweep || Date.now() - checkedAt < SWEEP_EVERY_MS) return;
    checkedAt = Date.now();
    // Sessions that a failed sweep leaves are only kept for longer, so its errors stop nothing.
    if (!(await isSweepDue(context, checkedAt))) return;
    sweeping = sweep().catch(() => {});
    if (options.sweep) await sweeping;
  };
  const entry: Handle = (event, how) =>
    event.type === 'start' || event.type === 'prompt'
      ? handle(context, event, how).finally(keepUp)
      : handle(context, event, how);
  return {
    ...{ policy, store, owedLosses, handle: entry, ...methodsOf(entry) },
    approve: (id, { approved = true, by = 'library', via, reason, once } = {}) =>
      answerQuestion(store, policy, entry, id, { approved, by, via, reason, once }),
    revoke: (id, { by = 'library', via } = {}) =>
      answerQuestion(store, policy, entry, id, { approved: false, by, via, revoked: true }),
    standing: ({ session } = {}) => standingYeses(store, session),
    question: (id, waiting) => untilAnswered(() => readQuestion(store, id), waiting),
    // A hook needs neither.
    erase: async (target) => (await import('./erase.js')).erase(store, target),
    recall: async (session, from) => (await import('./recall.js')).recall(store, session, from),
    pending: () => pendingQuestions(store),
    hold: (hold) => holdQuestion(store, policy, hold),
    async close() {
      await sweeping;
      if (options.ownsStore) await store.close();
    },
  };
}
