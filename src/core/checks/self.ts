import type { Facts } from '../model/facts.js';
import { acts } from '../model/tools.js';
import { type Action, type Check, quoted, shown } from './check.js';

/** Without `.`, `..` or case: file systems that ignore case would let `~/.WEIR` through. */
function segments(path: string): string[] {
  const kept: string[] = [];
  for (const segment of path.toLowerCase().split(/[/\\]/)) {
    if (segment === '..') kept.pop();
    else if (segment && segment !== '.') kept.push(segment);
  }
  return kept;
}

function lies(inner: string, outer: string): boolean {
  const steps = segments(inner);
  return segments(outer).every((segment, index) => steps[index] === segment);
}

/** A tool that does not say what it writes may write to any path that it is given. */
function pathsGiven({ rules, step, leaves }: Action, { userHome = '', steps }: Facts): string[] {
  if (step || steps || !acts(rules)) return [];
  const values = leaves.flatMap(({ value, rules: { role } }) =>
    role === 'content' || typeof value !== 'string' ? [] : [value],
  );
  const paths = values.filter((value) => /^(?:~?\/|file:\/\/|[a-z]:[/\\])/i.test(value));
  return paths.map((path) => path.replace(/^file:\/\//i, '').replace(/^~/, () => userHome));
}

export const self: Check = (action, { facts }) => {
  const { label, step } = action;
  const guarded = facts.protectedPaths ?? [];
  const remedy = 'Only the user may do this, outside the agent.';
  const touched = [
    ...(step?.writes ?? []).filter((path) => guarded.some((own) => lies(path, own) || lies(own, path))),
    ...[...pathsGiven(action, facts), ...(step?.mentions ?? [])].filter((path) =>
      guarded.some((own) => lies(path, own)),
    ),
  ];
  if (step?.tampers) {
    return [
      {
        check: 'self',
        rule: 'self.command',
        verdict: 'deny',
        message: `${label} would change Weir's policy, state or wiring, or answer its question`,
        remedy,
      },
    ];
  }
  return touched.slice(0, 1).map((path) => {
    const message = `${label} would change ${quoted(shown(path))}, which holds Weir's policy, state or wiring`;
    return { check: 'self', rule: 'self.path', verdict: 'deny', message, remedy, value: shown(path) };
  });
};
