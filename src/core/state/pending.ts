/** Calls that went ahead and have no result yet. Until it comes, the model may have read the worst that it could be. */
import { type Share, spend } from '../checks/budget.js';
import type { CallEvent, Json, ResultEvent } from '../model/events.js';
import { isMap } from '../model/maps.js';
import type { ToolRules } from '../model/policy.js';
import type { Step } from '../model/steps.js';
import { declaresPrivate, type ResolvedCall, serverOf } from '../model/tools.js';
import type { State, View } from './state.js';
import { adds, type Restrictions } from './summary.js';

/** Past this many, the oldest one's risk is assumed for good. */
const MAX_PENDING = 32;
/** A call that risks nothing is kept only among the latest. Its result can be analysed afresh. */
const MAX_RISKLESS = 8;

export interface PendingCall {
  id?: string;
  tool: string;
  /** Of the tool and its arguments. */
  digest: string;
  agent?: string;
  seq: number;
  /** What losing its result would mean. */
  risk?: Restrictions;
  shares?: Share[];
  /** Without their arguments. `noted`: they are in the `awaited` note. */
  steps?: Step[] | 'noted';
  /** The question that the host is putting to its user. */
  question?: string;
  /** `lapsed`: taken for a no, and its shares given back. `may-run`: it was approved elsewhere. */
  status?: 'lapsed' | 'may-run';
}

function withSortedKeys(_: string, value: Json): unknown {
  return isMap(value) ? Object.fromEntries(Object.entries(value).sort((a, b) => (a[0] < b[0] ? -1 : 1))) : value;
}

export function digestOf(state: State, call: Pick<CallEvent, 'tool' | 'args'>): string {
  const { digests, digest } = state.facts;
  const known = digests.get(call.args);
  if (known?.tool === call.tool) return known.digest;
  const made = { tool: call.tool, digest: digest(JSON.stringify([call.tool, call.args], withSortedKeys)) };
  digests.set(call.args, made);
  return made.digest;
}

function isWhollyTrusted({ result }: ToolRules): boolean {
  return result.sets.some(
    ({ records, rules: [always] }) => records.length === 0 && always?.trusted.some((path) => path.length === 0),
  );
}

export function riskOf({ tool, rules }: ResolvedCall, steps: Step[] | undefined): Restrictions {
  const local = steps?.length && steps.every(({ output }) => output === 'local');
  // An MCP server's error text is outside text, however far its results are trusted.
  const outside = !local && (!rules || serverOf(tool) !== '' || !isWhollyTrusted(rules));
  const secret = declaresPrivate(rules?.result) || steps?.some((step) => step.private);
  const records = rules?.result.sets.some(({ record }) => record);
  return {
    ...(outside && { exposed: { tool: `${tool}, whose result Weir has not seen`, field: '' }, textLost: true }),
    ...(secret && { readPrivate: true }),
    ...((secret || records) && {
      assumed: [...(secret ? ['private' as const] : []), ...(records ? ['record' as const] : [])],
    }),
  };
}

/** The session as if each pending call from before this `seq` had returned the worst that it could. */
export function atWorst(state: State, before = state.summary.seq): View {
  return state.assuming(state.summary.pending?.map(({ seq, risk }) => (seq < before ? risk : undefined)) ?? []);
}

export function addPending(state: State, call: PendingCall): void {
  const all = [...(state.summary.pending ?? []), call];
  for (const { risk = {} } of all.splice(0, all.length - MAX_PENDING)) state.restrict(risk);
  const matters = ({ risk = {}, question, status, steps, shares }: PendingCall, index: number): unknown =>
    adds(state.summary, risk) ||
    (question && status !== 'lapsed') ||
    ((steps || shares || question) && index >= all.length - MAX_RISKLESS);
  const kept = all.filter(matters);
  state.update({ pending: kept.length > 0 ? kept : undefined });
}

/** `change` gives each call's new form, or `undefined` to forget it. A call's shares count unless it has lapsed. */
function revise(state: State, change: (call: PendingCall) => PendingCall | undefined): void {
  const pending = state.summary.pending?.flatMap((call) => {
    const changed = change(call);
    const [before, after] = [call, changed].map((each) => Number(each !== undefined && each.status !== 'lapsed'));
    if (before !== after) spend(state, call.shares, after ? 1 : -1);
    return changed ?? [];
  });
  if (pending) state.update({ pending: pending.length > 0 ? pending : undefined });
}

/** No event reports a no in a host's dialog, and a yes whose result was lost looks the same. So it still exposes. */
function lapsed(call: PendingCall): PendingCall {
  return call.question && !call.status ? { ...call, status: 'lapsed', risk: { exposed: call.risk?.exposed } } : call;
}

export function endTurn(state: State): void {
  revise(state, (call) => (call.agent === state.event.agent ? lapsed(call) : call));
}

/** A call that is decided again replaces its own question. */
export function beginCall(state: State, event: CallEvent): void {
  if (!state.summary.asked) return;
  revise(state, (call) => {
    if (!call.question) return call;
    const same =
      call.tool === event.tool &&
      (call.id === event.id || call.status === 'may-run') &&
      call.digest === digestOf(state, event);
    if (same) return undefined;
    return event.host?.asksInTurn && call.agent === event.agent ? lapsed(call) : call;
  });
}

export function answerPending(state: State, question: string, approved: boolean): void {
  revise(state, (call) => {
    if (call.question !== question) return call;
    return approved ? { ...call, status: 'may-run' } : { ...call, status: 'lapsed', risk: undefined };
  });
}

/** What was lost may have been the result of any of them, also of one that was only taken for a no. */
export function assumeRan(state: State): void {
  revise(state, (call) => (call.question && call.risk ? { ...call, question: undefined, status: undefined } : call));
}

/** The call that this is the result of. A host or another hook may have changed its arguments, but not its id. */
export function pendingFor(state: State, result: ResultEvent): { call: PendingCall; exact: boolean } | undefined {
  const named = state.summary.pending?.filter(
    ({ id, tool }) => tool === result.tool && (id === result.id || id === undefined || result.id === undefined),
  );
  if (!named?.length) return undefined;
  const digest = digestOf(state, result);
  const call =
    named.findLast((each) => each.digest === digest) ?? named.find(({ id }) => id !== undefined && id === result.id);
  return call && { call, exact: call.digest === digest };
}

export function settle(state: State, settled: PendingCall, ran: boolean): void {
  if (ran !== (settled.status !== 'lapsed')) spend(state, settled.shares, ran ? 1 : -1);
  const pending = state.summary.pending?.filter((call) => call !== settled);
  state.update({ pending: pending?.length ? pending : undefined });
}
