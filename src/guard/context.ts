import type { JournalRecord, Mode } from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import type { Store } from '../store/store.js';

/** What a guard holds, for the files that do its work. */
export interface Context {
  policy: Policy;
  mode: Mode;
  store: Store;
  userHome: string;
  protectedPaths: string[];
  /** Sessions that have read something which could not be stored. */
  unstored: Set<string>;
  onRecord?(record: JournalRecord): void;
}
