/** A journal as a timeline's items: each call together with its repeats, its answers and its result. */
import type { JournalRecord } from '../../src/core/model/events.js';

export type Recorded<Type extends JournalRecord['type']> = Extract<JournalRecord, { type: Type }>;

export interface CallItem {
  type: 'call';
  seq: number;
  /** The same call again, under the same question, comes after the first. */
  calls: Recorded<'call'>[];
  decisions: Recorded<'decision'>[];
  answers: Recorded<'approval'>[];
  result?: Recorded<'result'>;
}

/** Stands where a call further up ran, or had its result, if other things happened in between. */
export interface Pointer {
  type: 'pointer';
  seq: number;
  time: number;
  to: CallItem;
  what: 'ran' | 'result';
}

export type Item = CallItem | Pointer | Exclude<JournalRecord, { type: 'call' | 'decision' }>;

const sorted = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A result's call has its id or, where the host gives none, its tool and arguments. */
function keyOf({ tool, id, args }: Recorded<'call' | 'result'>, byId: boolean): string {
  return byId ? JSON.stringify([tool, id]) : JSON.stringify({ tool, args }, sorted);
}

class History {
  readonly items: Item[] = [];
  private readonly byDecision = new Map<string, CallItem>();
  private readonly open = new Map<string, CallItem[]>();

  addCall(call: Recorded<'call'> | undefined, decision: Recorded<'decision'> | undefined): void {
    const earlier = decision && this.byDecision.get(decision.id);
    const seq = call?.seq ?? decision?.seq ?? 0;
    const item = earlier ?? { type: 'call', seq, calls: [], decisions: [], answers: [] };
    if (!earlier) this.items.push(item);
    else if (decision.outcome === 'pass') this.pointTo(item, 'ran', decision);
    if (decision) this.byDecision.set(decision.id, item);
    if (decision) item.decisions.push(decision);
    if (!call) return;
    item.calls.push(call);
    for (const key of [keyOf(call, false), ...(call.id === undefined ? [] : [keyOf(call, true)])])
      this.open.set(key, [...(this.open.get(key) ?? []).filter((each) => !each.result && each !== item), item]);
  }

  addAnswer(answer: Recorded<'approval'>): void {
    (this.byDecision.get(answer.decision)?.answers ?? this.items).push(answer);
  }

  addResult(result: Recorded<'result'>): void {
    const among = (byId: boolean): CallItem[] =>
      this.open.get(keyOf(result, byId))?.filter((each) => !each.result) ?? [];
    const named = result.id === undefined ? [] : among(true);
    const unnamed = (): CallItem[] =>
      among(false).filter(({ calls }) => result.id === undefined || calls.some(({ id }) => id === undefined));
    const candidates = named.length > 0 ? named : unnamed();
    const item = candidates.findLast(({ decisions }) => decisions.at(-1)?.outcome !== 'deny') ?? candidates.at(-1);
    if (!item) this.items.push(result);
    else {
      item.result = result;
      this.pointTo(item, 'result', result);
    }
  }

  private pointTo(to: CallItem, what: Pointer['what'], { seq, time }: JournalRecord): void {
    const last = this.items.at(-1);
    if (last !== to && !(last?.type === 'pointer' && last.to === to))
      this.items.push({ type: 'pointer', seq, time, to, what });
  }
}

export function itemsOf(records: JournalRecord[]): Item[] {
  const history = new History();
  for (const [index, record] of records.entries()) {
    const next = records[index + 1];
    if (record.type === 'call') history.addCall(record, next?.type === 'decision' ? next : undefined);
    else if (record.type === 'approval') history.addAnswer(record);
    else if (record.type === 'result') history.addResult(record);
    else if (record.type !== 'decision') history.items.push(record);
    else if (records[index - 1]?.type !== 'call') history.addCall(undefined, record);
  }
  return history.items;
}

export function recordsIn(item: Item): JournalRecord[] {
  if (item.type === 'pointer') return [];
  if (item.type !== 'call') return [item];
  return [...item.calls, ...item.decisions, ...item.answers, ...(item.result ? [item.result] : [])];
}

/** What became of a call, and the kind of badge that says so. Nothing for a call that no guard saw. */
export function fateOf(
  { decisions, answers, result }: CallItem,
  isOpen: boolean,
): [kind: string, words: string] | undefined {
  const decision = decisions.at(-1);
  if (!decision) return undefined;
  const { verdict, outcome, mode } = decision;
  if (verdict === 'pass') return ['pass', 'passed'];
  if (mode === 'observe') return ['ask', 'would have been stopped'];
  const answer = answers.findLast(({ revoked }) => !revoked);
  const ran = result !== undefined && !result.refused;
  if (outcome === 'pass' || (answer?.approved && ran))
    return answers.some(({ approved, revoked }) => !approved && !revoked)
      ? ['deny', 'ran after a no']
      : ['pass', 'approved'];
  if (ran && !result.failed) return ['deny', outcome === 'ask' ? 'ran with no recorded yes' : 'ran although refused'];
  if (answers.some(({ revoked }) => revoked)) return ['deny', 'yes taken back'];
  if (answer) return answer.approved ? ['pass', 'approved, has not run'] : ['deny', 'declined'];
  if (verdict === 'deny' || mode === 'autonomous') return ['deny', 'refused'];
  return isOpen ? ['ask', 'needs an answer'] : ['plain', 'not answered'];
}
