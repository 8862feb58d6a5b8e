/** `withholdUnless`: whether a result may reach this session at all. */
import { passes, type TestContext } from '../model/conditions.js';
import { isEmpty, select } from '../model/tree.js';
import { type Labelled, trustedValues } from './labels.js';

export const NOT_THEIRS = 'There is nothing to show for this request.';

/** What cannot be tested fails, an error too: its text could tell a caller what exists. */
export function isEntitled({ call, parts, records, complete }: Labelled, context: TestContext): boolean {
  const { withholdUnless: conditions, sets: [main] = [] } = call.rules?.result ?? {};
  if (!conditions) return true;
  const own = records.filter(({ set }) => set === main);
  const holdsNoRecord = (part: (typeof parts)[number]): boolean =>
    isEmpty(part) || select(part, main?.records.slice(0, -1) ?? [], { result: part, args: () => part }).some(isEmpty);
  return (
    complete &&
    parts.every((part) => own.some(({ roots }) => roots.result === part) || holdsNoRecord(part)) &&
    own.every((record) => conditions.every(({ path, test }) => passes(test, trustedValues(record, path), context)))
  );
}
