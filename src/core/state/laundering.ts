import { type Fingerprints, hasWhole, holdsPart, withFingerprints } from '../../text/fingerprints.js';
import { canonical } from '../../text/values.js';
import { flatten } from '../../text/words.js';
import type { Policy, Scalar } from '../model/policy.js';
import { type ResolvedCall, serverOf, storeOf } from '../model/tools.js';
import { asFingerprints, asNote, type Note, type SessionView } from './session.js';

/** Shorter text is recognised only as a whole field or line, or common words would taint everything. */
const SHORTEST_PART = 12;
const MAX_LINES = 200;
const MAX_SERVERS = 1000;

function launderedKey(call: ResolvedCall): string {
  return `laundered:${storeOf(call)}`;
}

export function launderedIn(view: SessionView, call: ResolvedCall): Fingerprints {
  return asFingerprints(view.sharedNote(launderedKey(call)));
}

function linesOf(text: string): string[] {
  return (text.includes('\n') ? [text, ...text.split('\n', MAX_LINES)] : [text])
    .map(flatten)
    .filter((line) => /\D/.test(line));
}

export function isLaundered(set: Fingerprints, text: string): boolean {
  return set.count > 0 && (holdsPart(set, flatten(text)) || linesOf(text).some((line) => hasWhole(set, line)));
}

/** A value that only a weak origin vouched for must not come back from the store as a strong one. */
export function wasSteered(set: Fingerprints, value: Scalar): boolean {
  return set.count > 0 && hasWhole(set, `steered:${canonical(value).text}`);
}

const trustingByTools = new WeakMap<Policy['tools'], Set<string>>();

/** Only a server with trusted fields can hand text back as trusted. */
function trustsAnyField({ tools }: Policy, server: string): boolean {
  const trusting = trustingByTools.get(tools) ?? new Set();
  trustingByTools.set(tools, trusting);
  if (trusting.has(server)) return true;
  const trusts = Object.keys(tools).some((tool) => {
    const declared = serverOf(tool) === server || tool.includes('*') ? tools[tool] : undefined;
    if (!declared) return false;
    const all = [declared, ...Object.values(declared.actions?.rules ?? {})];
    return all.some(({ result }) => result.sets.some(({ rules }) => rules.some(({ trusted }) => trusted.length > 0)));
  });
  if (trusts && trusting.size < MAX_SERVERS) trusting.add(server);
  return trusts;
}

/** Remembers, for every later session, what an exposed session wrote without the user's approval. */
export function noteWritten(
  policy: Policy,
  view: SessionView,
  call: ResolvedCall,
  written: { texts: string[]; steered: Scalar[] },
): Note[] {
  if (written.texts.length + written.steered.length === 0 || !trustsAnyField(policy, serverOf(call.tool))) return [];
  const lines = written.texts.flatMap(linesOf);
  const steered = written.steered.map((value) => `steered:${canonical(value).text}`);
  const before = launderedIn(view, call);
  const parts = lines.filter((line) => line.length >= SHORTEST_PART);
  const after = withFingerprints(before, parts, [...lines.filter((line) => line.length < SHORTEST_PART), ...steered]);
  return after === before ? [] : [[launderedKey(call), asNote(after)]];
}
