import {
  type Fingerprints,
  hasWhole,
  holdsPart,
  isFull,
  NO_FINGERPRINTS,
  withFingerprints,
} from '../../text/fingerprints.js';
import { canonical } from '../../text/values.js';
import { flatten } from '../../text/words.js';
import type { Policy, Scalar } from '../model/policy.js';
import { declaredServer, type ResolvedCall, serverOf, storeOf, variantsOf } from '../model/tools.js';
import type { Expiring } from './notes.js';
import type { State } from './state.js';

/** Shorter text is recognised only as a whole field or line, or common words would taint everything. */
const SHORTEST_PART = 12;
const MAX_LINES = 200;
const MAX_SERVERS = 1000;
/** A full set matches everything, so a new one takes over, up to this many. */
const MAX_SETS = 8;

/** What exposed sessions wrote where the call reads. Sets take turns, so that old text expires in a busy store too. */
export function launderedIn(state: State, call: ResolvedCall): Expiring<Fingerprints & { began: number }>[] {
  const stored = state.note('laundered', storeOf(call)) ?? [];
  if (Array.isArray(stored)) return stored.filter(({ expires }) => expires > state.now);
  const dated = [{ ...stored, began: 0, expires: state.now + state.policy.retention }];
  state.set('laundered', storeOf(call), dated);
  return dated;
}

/** The call as one of the host's own tools, whose stores belong to no server. */
export function sharedStoreOf({ args, rules }: ResolvedCall): ResolvedCall[] {
  return rules?.sharedStore === undefined ? [] : [{ tool: '', args, rules: { ...rules, store: rules.sharedStore } }];
}

function linesOf(text: string, flat = flatten(text)): string[] {
  const lines = text.includes('\n') ? text.split('\n', MAX_LINES).map(flatten) : [];
  return [flat, ...lines].filter((line) => /\D/.test(line));
}

export function isLaundered(sets: Fingerprints[], text: string): boolean {
  const flat = flatten(text);
  if (sets.some((set) => holdsPart(set, flat))) return true;
  return linesOf(text, flat).some((line) => sets.some((set) => hasWhole(set, line)));
}

/** A value that only a weak origin vouched for must not come back from the store as a strong one. */
export function wasSteered(sets: Fingerprints[], value: Scalar): boolean {
  return sets.some((set) => hasWhole(set, `steered:${canonical(value).text}`));
}

const trustingByTools = new WeakMap<Policy['tools'], Set<string>>();

/** Only a server with trusted fields can hand text back as trusted. */
function trustsAnyField(policy: Policy, server: string): boolean {
  const [{ tools }, servers] = [policy, [server, declaredServer(policy, server)]];
  const trusting = trustingByTools.get(tools) ?? new Set();
  trustingByTools.set(tools, trusting);
  if (trusting.has(server)) return true;
  const trusts = Object.keys(tools).some((tool) => {
    const declared = servers.includes(serverOf(tool)) || /^(?!mcp__[^*]+?__).*\*/.test(tool) ? tools[tool] : undefined;
    return variantsOf(declared).some(({ result }) =>
      result.sets.some(({ rules }) => rules.some(({ trusted }) => trusted.length > 0)),
    );
  });
  if (trusts && trusting.size < MAX_SERVERS) trusting.add(server);
  return trusts;
}

/** Remembers, for every later session, what an exposed session wrote without the user's approval. */
export function noteWritten(state: State, call: ResolvedCall, texts: string[], steered: Scalar[]): void {
  const { policy, now } = state;
  if (texts.length + steered.length === 0 || !trustsAnyField(policy, serverOf(call.tool))) return;
  const lines = texts.flatMap((text) => linesOf(text));
  const wholes = [
    ...lines.filter((line) => line.length < SHORTEST_PART),
    ...steered.map((value) => `steered:${canonical(value).text}`),
  ];
  const added = (set: Fingerprints): Fingerprints =>
    withFingerprints(
      set,
      lines.filter((line) => line.length >= SHORTEST_PART),
      wholes,
    );
  const sets = launderedIn(state, call);
  const last = sets.at(-1);
  const grown = last && last.began > now - policy.retention / 2 ? added(last) : undefined;
  // As with marks, text that is written again is renewed only once half its time has gone.
  if (grown && grown === last) return;
  const expires = now + policy.retention;
  if (last && grown && (!isFull(grown) || sets.length >= MAX_SETS))
    state.set(
      'laundered',
      storeOf(call),
      sets.with(-1, { buckets: grown.buckets, count: grown.count, began: last.began, expires }),
    );
  else if (lines.length + wholes.length > 0)
    state.set('laundered', storeOf(call), [...sets, { ...added(NO_FINGERPRINTS), began: now, expires }]);
}
