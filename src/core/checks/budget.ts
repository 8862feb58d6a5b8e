import { matchesPattern } from '../../text/patterns.js';
import { canonical } from '../../text/values.js';
import { asNumber } from '../model/conditions.js';
import { type Budget, EFFECTS, type Policy } from '../model/policy.js';
import { acts } from '../model/tools.js';
import { contextValue } from '../state/context.js';
import type { Spending } from '../state/notes.js';
import type { State, View } from '../state/state.js';
import type { Action, CheckContext, DraftFinding } from './check.js';

/** Spending within a sixtieth of the period shares an entry, which counts until its last call is a period old. */
const ENTRIES_PER_PERIOD = 60;

/** What one call takes from one budget. */
export interface Share {
  id: string;
  period?: number;
  time: number;
  amount: number;
}

function counts({ tools, effects }: Budget, { tool, rules }: Action): boolean {
  const named = tools.length === 0 || tools.some((pattern) => matchesPattern(pattern, tool));
  return named && (effects.length === 0 || (rules?.effects ?? EFFECTS).some((effect) => effects.includes(effect)));
}

export function budgetsOf({ budgets }: Policy, action: Action): Budget[] {
  return budgets.filter((limit) => counts(limit, action));
}

function spent(view: View, { id, period }: Share): Spending {
  const stored = view.note(period ? 'spentInPeriod' : 'spent', id) ?? [];
  return (Array.isArray(stored) ? stored : stored.spending).filter(([time]) => !period || time > view.now - period);
}

function withShare(entries: Spending, { period, time, amount }: Share, sign: 1 | -1): Spending {
  const slot = (at: number): number => (period ? Math.floor((at * ENTRIES_PER_PERIOD) / period) : 0);
  const entry = entries.find(([at]) => slot(at) === slot(time));
  const [last, calls, total] = entry ?? [time, 0, 0];
  const spending = entries.filter((other) => other !== entry);
  if (calls + sign > 0) spending.push([Math.max(last, time), calls + sign, total + sign * (amount || 0)]);
  return spending;
}

/** Takes the shares or, with -1, gives them back. Others get one only once the session has stored that it gave it. */
export function spend(state: State, shares: Share[] | undefined, sign: 1 | -1): void {
  for (const share of shares ?? []) {
    const [{ id, period }, spending] = [share, withShare(spent(state, share), share, sign)];
    if (sign < 0) state.returned.push(share);
    const held = state.returned.reduce((sum, each) => (each.id === id ? withShare(sum, each, 1) : sum), spending);
    const expires = state.now + (period ?? 0);
    if (!period) state.set('spent', id, spending);
    else
      state.set(
        'spentInPeriod',
        id,
        { spending, expires },
        held === spending ? undefined : { spending: held, expires },
      );
  }
}

/** Unlike the other checks, this one sees the call with all its steps, and counts it once. */
export function budget(
  actions: Action[],
  { policy, view }: CheckContext,
): { findings: DraftFinding[]; shares: Share[] } {
  const findings: DraftFinding[] = [];
  const shares = new Map<string, Share>();
  const refuse = (rule: string, message: string, remedy: string, source?: string): number =>
    findings.push({ check: 'budget', rule, verdict: 'deny', message, remedy, source });
  for (const limit of policy.budgets) {
    const [{ period, source }, counted] = [limit, actions.filter((action) => counts(limit, action))];
    if (counted.length === 0) continue;
    const amounts = counted.flatMap(({ leaves }) => leaves.filter(({ rules }) => rules.role === 'amount'));
    const amount = amounts.reduce((sum, { value }) => sum + Math.abs(asNumber(value)), 0);
    const whose =
      limit.by === undefined ? [] : [limit.by, canonical(contextValue(view.summary.context, limit.by) ?? '').text];
    const share = {
      id: JSON.stringify([limit.tools, limit.effects, period, ...whose]),
      period,
      time: view.now,
      amount,
    };
    shares.set(share.id, share);
    const total = (column: 1 | 2): number => spent(view, share).reduce((sum, entry) => sum + entry[column], 0);
    const over = (most: string): string =>
      `${counted[0]?.label} would pass the limit of ${most} in this ${period ? 'period' : 'session'}`;
    const remedy = `${period ? 'Wait for the period to pass' : 'Start a new session'}, or have the policy's owner raise the limit.`;
    if (limit.calls !== undefined && total(1) + 1 > limit.calls)
      refuse('budget.calls', over(limit.calls === 1 ? '1 call' : `${limit.calls} calls`), remedy, source);
    // Written so that an amount that is no number fails. The margin forgives binary fractions.
    if (limit.amount !== undefined && !(total(2) + amount <= limit.amount + 1e-9))
      refuse('budget.amount', over(`${limit.amount} in total`), remedy, source);
  }
  const { maxRefusals = Number.POSITIVE_INFINITY } = policy;
  if ((view.summary.refusals ?? 0) >= maxRefusals && actions.some(({ rules }) => acts(rules))) {
    const message = `this session has been refused ${maxRefusals === 1 ? 'once' : `${maxRefusals} times`}, so it may only read`;
    refuse('budget.refusals', message, 'Stop and tell the user. Their next prompt lifts this.');
  }
  return { findings, shares: [...shares.values()] };
}
