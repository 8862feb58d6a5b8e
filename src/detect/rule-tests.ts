/** The tests of a rule file, each with its place. */
import type { DataPath } from '../policy/yaml-file.js';
import type { Kind } from './labelled.js';
import type { EventTest, RuleFile } from './rule-schema.js';

export interface Located {
  test: EventTest;
  path: DataPath;
  kinds: Kind[] | undefined;
}

export function withNested(test: EventTest, path: DataPath, outer?: Kind[]): Located[] {
  const kinds = test.kind ?? outer;
  return [
    { test, path, kinds },
    ...(test.any ?? []).flatMap((inner, index) => withNested(inner, [...path, 'any', index], kinds)),
    ...(test.not ? withNested(test.not, [...path, 'not'], kinds) : []),
  ];
}

export function testsOf({ sequence }: RuleFile): Located[] {
  return sequence.flatMap((step, index) => [
    ...withNested(step, ['sequence', index]),
    ...(step.without ?? []).flatMap((test, at) => withNested(test, ['sequence', index, 'without', at])),
  ]);
}
