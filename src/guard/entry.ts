/** `handle` for one policy and store, with the sweeps that it sets off. A hook needs no more of the guard. */
import { homedir } from 'node:os';
import { WeirError } from '../core/model/errors.js';
import type { Policy } from '../core/model/policy.js';
import type { Store } from '../store/store.js';
import type { GuardOptions, Handle, LocalGuard } from './api.js';
import { type GuardParts, handle } from './handle.js';
import { protectedPaths } from './protected-paths.js';

const MODES = ['interactive', 'autonomous', 'observe'];
const SWEEP_EVERY_MS = 6 * 3_600_000;

/** By store, so that a guard made for a reloaded policy still knows them. */
const owedByStore = new WeakMap<Store, Set<string>>();

/** A store that cannot note the time may be on a full disk, which a sweep relieves. */
function isSweepDue({ store, policy }: GuardParts, now: number): Promise<boolean> {
  const due = store.transactShared(async (shared) => {
    const [last] = await shared('upkeep').get(['swept']);
    if (Math.abs(now - Number(last ?? 0)) <= Math.min(SWEEP_EVERY_MS, policy.retention)) return false;
    shared('upkeep').set('swept', now);
    return last !== undefined || (await store.sessions(2)).length > 1;
  });
  return due.catch(() => true);
}

export function inMode(policy: Policy, given: GuardOptions['mode']): Policy {
  const mode = given ?? policy.mode;
  if (!MODES.includes(mode))
    throw new WeirError('usage', `there is no mode ${mode}`, `Use one of: ${MODES.join(', ')}.`);
  return mode === policy.mode ? policy : { ...policy, mode };
}

export function machineOf(policy: Policy, home: string | undefined, userHome = homedir()): GuardParts['machine'] {
  return { userHome, protectedPaths: protectedPaths(policy, home, userHome) };
}

export function entryOf(
  policy: Policy,
  store: Store,
  machine: GuardParts['machine'],
  options: Pick<GuardOptions, 'onRecord' | 'sweep'> & { ownsStore?: boolean },
): Pick<LocalGuard, 'policy' | 'store' | 'owedLosses' | 'handle' | 'close'> {
  const owedLosses = owedByStore.get(store) ?? new Set();
  owedByStore.set(store, owedLosses);
  const { onRecord, sweep = () => store.sweep(Date.now() - policy.retention, Date.now()) } = options;
  const parts: GuardParts = { policy, store, machine, owedLosses, onRecord };
  let [checkedAt, sweeping]: [number, Promise<unknown>?] = [0];
  const keepUp = async (): Promise<void> => {
    if (!sweep || Date.now() - checkedAt < SWEEP_EVERY_MS) return;
    checkedAt = Date.now();
    // Sessions that a failed sweep leaves are only kept for longer, so its errors stop nothing.
    if (!(await isSweepDue(parts, checkedAt))) return;
    sweeping = sweep().catch(() => {});
    if (options.sweep) await sweeping;
  };
  const entry: Handle = (event, how) =>
    event.type === 'start' || event.type === 'prompt'
      ? handle(parts, event, how).finally(keepUp)
      : handle(parts, event, how);
  const close = async (): Promise<void> => {
    await sweeping;
    if (options.ownsStore) await store.close();
  };
  return { policy, store, owedLosses, handle: entry, close };
}
