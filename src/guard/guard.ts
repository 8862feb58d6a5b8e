import { resolve } from 'node:path';
import { FileStore } from '../store/files/file-store.js';
import { MemoryStore } from '../store/memory.js';
import { type GuardOptions, type LocalGuard, methodsOf, untilAnswered } from './api.js';
import { entryOf, inMode, machineOf } from './entry.js';
import { erase } from './erase.js';
import { defaultPolicy } from './home.js';
import { openPolicy } from './policy-cache.js';
import { answerQuestion, holdQuestion, pendingQuestions, readQuestion, standingYeses } from './questions.js';
import { recall } from './recall.js';

/** A guard in this process. State is in memory unless `home` or `store` is given. */
export async function createGuard(options: GuardOptions = {}): Promise<LocalGuard> {
  const home = options.home === undefined ? undefined : resolve(options.home);
  const named = options.policy ?? defaultPolicy(home);
  const policy = inMode(typeof named === 'string' ? (await openPolicy(named, home)).policy : named, options.mode);
  const store = options.store ?? (home === undefined ? new MemoryStore() : new FileStore(home));
  const machine = machineOf(policy, home, options.userHome);
  const entry = entryOf(policy, store, machine, { ...options, ownsStore: !options.store });
  return {
    ...entry,
    ...methodsOf(entry.handle),
    approve: (id, { approved = true, by = 'library', via, reason, once } = {}) =>
      answerQuestion(store, policy, entry.handle, id, { approved, by, via, reason, once }),
    revoke: (id, { by = 'library', via } = {}) =>
      answerQuestion(store, policy, entry.handle, id, { approved: false, by, via, revoked: true }),
    standing: ({ session } = {}) => standingYeses(store, session),
    question: (id, waiting) => untilAnswered(() => readQuestion(store, id), waiting),
    erase: (target) => erase(store, target),
    recall: (session, from) => recall(store, session, from),
    pending: () => pendingQuestions(store),
    hold: (hold) => holdQuestion(store, policy, hold),
  };
}
