import { acts } from '../model/tools.js';
import { type Action, type Check, type CheckContext, quoted, shown } from './check.js';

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
function wiringGiven({ rules, step, leaves }: Action, { facts, policy, view }: CheckContext): string[] {
  if (step || facts.steps || !acts(rules)) return [];
  const { root } = view.summary;
  const expanded = (path: string): string => path.replace(/^file:\/\//i, '').replace(/^~/, () => facts.userHome ?? '');
  // An undeclared tool may well work in the project, and on its files.
  const listed = rules ? [] : ['.weir.yaml', ...((policy.workspace.wiring ?? []) as string[])].map(expanded);
  const guarded = [...(facts.protectedPaths ?? []), ...listed];
  const fromRoot = rules || !root ? [] : guarded.filter((own) => !lies(root, own));
  const holds = (own: string, path: string): boolean =>
    own.includes('/') || own.includes('\\') ? lies(path, own) : segments(path).at(-1) === own.toLowerCase();
  return leaves.flatMap(({ value, rules: { role } }) => {
    if (role === 'content' || typeof value !== 'string') return [];
    const isAbsolute = /^(?:~?\/|file:\/\/|[a-z]:[/\\])/i.test(value);
    if (!isAbsolute && /[\s:]/.test(value)) return [];
    const path = isAbsolute ? expanded(value) : `${root}/${value}`;
    return (isAbsolute ? guarded : fromRoot).some((own) => holds(own, path)) ? [path] : [];
  });
}

export const self: Check = (action, context) => {
  const { label, step } = action;
  const guarded = context.facts.protectedPaths ?? [];
  const remedy = 'Only the user may do this, outside the agent.';
  const touched = [
    ...(step?.writes ?? []).filter((path) => guarded.some((own) => lies(path, own) || lies(own, path))),
    ...wiringGiven(action, context),
    ...(step?.mentions ?? []).filter((path) => guarded.some((own) => lies(path, own))),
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
