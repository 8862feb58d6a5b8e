import { matchesPattern } from '../../text/patterns.js';
import { asNumber } from '../model/conditions.js';
import { type Budget, EFFECTS } from '../model/policy.js';
import { acts } from '../model/tools.js';
import type { Note } from '../state/session.js';
import type { Action, CheckContext, DraftFinding } from './check.js';

/** Spending within a sixtieth of the period shares an entry, which counts until its last call is a period old. */
type Entry = [time: number, calls: number, amount: number];
const ENTRIES_PER_PERIOD = 60;

export interface Spending {
  findings: DraftFinding[];
  /** To store if the call goes ahead. */
  notes: Note[];
  sharedNotes: Note[];
}

function counts({ tools, effects }: Budget, { tool, rules }: Action): boolean {
  const named = tools.length === 0 || tools.some((pattern) => matchesPattern(pattern, tool));
  return named && (effects.length === 0 || (rules?.effects ?? EFFECTS).some((effect) => effects.includes(effect)));
}

function spend(budget: Budget, actions: Action[], { view, facts: { now } }: CheckContext, spending: Spending): void {
  const { period } = budget;
  const key = `budget:${JSON.stringify([budget.tools, budget.effects, period])}`;
  const stored = ((period ? view.sharedNote(key) : view.note(key)) ?? []) as Entry[];
  const entries = stored.filter(([time]) => !period || time > now - period);
  const amounts = actions.flatMap(({ leaves }) =>
    leaves.filter(({ rules }) => rules.role === 'amount').map(({ value }) => asNumber(value)),
  );
  const amount = amounts.reduce((sum, value) => sum + Math.abs(value), 0);
  const total = (column: 1 | 2): number => entries.reduce((sum, entry) => sum + entry[column], 0);
  const span = period ? 'in this period' : 'in this session';
  const over = (rule: string, limit: string): void => {
    const remedy = `${period ? 'Wait for the period to pass' : 'Start a new session'}, or have the policy's owner raise the limit.`;
    const message = `${actions[0]?.label} would pass the limit of ${limit} ${span}`;
    spending.findings.push({ check: 'budget', rule, verdict: 'deny', message, remedy, source: budget.source });
  };
  if (budget.calls !== undefined && total(1) + 1 > budget.calls) over('budget.calls', `${budget.calls} calls`);
  // Written so that an amount that is no number fails. The margin forgives binary fractions.
  if (budget.amount !== undefined && !(total(2) + amount <= budget.amount + 1e-9))
    over('budget.amount', `${budget.amount} in total`);

  const slot = (time: number): number => (period ? Math.floor((time * ENTRIES_PER_PERIOD) / period) : 0);
  const last = entries.at(-1);
  const [, calls = 0, spent = 0] = last && slot(last[0]) === slot(now) ? (entries.pop() ?? []) : [];
  const updated: Entry[] = [...entries, [now, calls + 1, spent + (amount || 0)]];
  if (period) spending.sharedNotes.push([key, updated, now + period]);
  else spending.notes.push([key, updated]);
}

/** Unlike the other checks, this one sees the call with all its steps, and counts it once. */
export function budget(actions: Action[], context: CheckContext): Spending {
  const spending: Spending = { findings: [], notes: [], sharedNotes: [] };
  const { budgets, maxRefusals } = context.policy;
  for (const limit of budgets) {
    const counted = actions.filter((action) => counts(limit, action));
    if (counted.length > 0) spend(limit, counted, context, spending);
  }
  if (
    maxRefusals !== undefined &&
    (context.view.summary.refusals ?? 0) >= maxRefusals &&
    actions.some(({ rules }) => acts(rules))
  ) {
    const message = `this session has been refused ${maxRefusals} times, so it may only read`;
    spending.findings.push({
      check: 'budget',
      rule: 'budget.refusals',
      verdict: 'deny',
      message,
      remedy: 'Stop and tell the user. Their next prompt lifts this.',
    });
  }
  return spending;
}
