/** Passing withheld text on unread: what such a call is judged by, and what it leaves behind. */
import { flatten } from '../../text/words.js';
import type { Action, DraftFinding } from '../checks/check.js';
import { isOutward } from '../checks/leak.js';
import { decide, type Judgement, verdictOn } from '../decide.js';
import type { Leaf } from '../model/arguments.js';
import type { Args, CallEvent, Json, ResultEvent } from '../model/events.js';
import type { Facts } from '../model/facts.js';
import { LIMITS } from '../model/limits.js';
import { isJsonMap } from '../model/maps.js';
import type { Policy } from '../model/policy.js';
import { noteWritten } from '../state/laundering.js';
import { digestOf } from '../state/pending.js';
import { notePrivate } from '../state/private-values.js';
import type { State, View } from '../state/state.js';
import { join } from '../state/summary.js';
import { HANDLE, handlesIn, makesHandles } from './handle.js';
import { asOutsideText, sightingOf, type Withheld, withheldBy } from './kept.js';

/** A field's name or a status, which any long text may hold by chance. */
const PLAIN_WORD = /^[a-z_]{0,12}\.?$/i;
const TOKEN = /^[\w.:@#/+-]{1,64}$/;
const MAX_TOKENS_TRIED = 1000;

const placeOf = ({ steps }: Leaf): string => JSON.stringify(steps);

function filledIn(value: Json, texts: Map<string, Withheld | undefined>): Json {
  // In one pass, so that a handle which an outsider wrote stays text.
  if (typeof value === 'string')
    return value.replace(HANDLE, (whole, handle: string) => texts.get(handle.toLowerCase())?.text ?? whole);
  if (Array.isArray(value)) return value.map((item) => filledIn(item, texts));
  return isJsonMap(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filledIn(item, texts)]))
    : value;
}

function refusal(rule: string, { label }: Action, { name }: Leaf, why: string, remedy: string): DraftFinding {
  const message = `${label} has a handle in ${name}, ${why}`;
  return { check: 'handle', rule: `handle.${rule}`, verdict: 'deny', message, remedy, arg: name };
}

function misplaced(action: Action, leaf: Leaf): DraftFinding {
  const why = 'where outside text could decide what the call does';
  return refusal('control', action, leaf, why, 'Reveal the text, and write the value itself.');
}

/** Steps and schedules are read from the arguments as the model wrote them. */
function takesHandles({ rules }: Action, leaf: Leaf): boolean {
  return leaf.rules.role === 'content' && !rules?.expand && rules?.schedules === undefined;
}

/** The session as it would be had the model read the text and written it out. */
function havingRead(view: View, texts: Withheld[]): View {
  const [first] = texts;
  const summary = join(view.summary, {
    exposed: first && sightingOf(first),
    readPrivate: texts.some((each) => each.private),
  });
  let flat: string[] | undefined;
  const find: View['find'] = (sought, extent) => {
    flat ??= texts.map((each) => asOutsideText(each).text);
    const holder = texts[flat.findIndex((text) => text.includes(sought))];
    return holder ? sightingOf(holder) : view.find(sought, extent);
  };
  return { ...view, summary, find };
}

function leaksByLabel({ label }: Action, { name, rules }: Leaf, texts: Withheld[]): DraftFinding[] {
  const kinds = [
    ...(texts.some((each) => each.private) ? [['leak.private', 'private data']] : []),
    ...(texts.some((each) => each.redacted) ? [['leak.credential', 'text that held a credential']] : []),
  ];
  return kinds.map(([rule = '', what]) => ({
    ...{ check: 'leak', rule, verdict: 'ask', arg: name, source: rules.source || undefined },
    message: `${label} would send out ${what} in ${name}`,
    remedy: "Leave it out, or get the user's approval.",
  }));
}

/** The model reads findings, and has not read this text. So none may quote a link or an opening from it. */
function withoutQuotation({ label }: Action, { value, whole: _, ...finding }: DraftFinding): DraftFinding {
  if (value === undefined) return finding;
  const what = finding.check === 'copy' ? 'repeat outside text' : 'send a link that nothing shows the user chose';
  return { ...finding, message: `${label} would ${what}, in ${finding.arg} once its handle is filled in` };
}

/** `decide`, for a call that may hold handles. The model chose the control values, and an outsider the filled text. */
export function decideFilled(policy: Policy, view: View, call: CallEvent, facts: Facts): Judgement {
  const asWritten = decide(policy, view, call, facts);
  const [action] = asWritten.actions;
  const holders = makesHandles(policy) ? action.leaves.filter(({ value }) => handlesIn(value).length > 0) : [];
  if (holders.length === 0) return asWritten;

  const handles = handlesIn(call.args);
  const texts = new Map([...new Set(handles)].map((handle) => [handle, withheldBy(view, handle)]));
  const textsIn = (value: Json): Withheld[] => [...new Set(handlesIn(value))].flatMap((each) => texts.get(each) ?? []);
  const refusals = holders.flatMap((leaf) => {
    if (!takesHandles(action, leaf)) return [misplaced(action, leaf)];
    if (handlesIn(leaf.value).every((handle) => texts.get(handle))) return [];
    const remedy = 'Copy the handle exactly, or repeat the call that gave it.';
    return [refusal('unknown', action, leaf, 'for which this session has no text', remedy)];
  });
  if (refusals.length > 0) return { ...asWritten, ...verdictOn(policy, [...refusals, ...asWritten.findings]) };
  if (handles.reduce((sum, handle) => sum + (texts.get(handle)?.text.length ?? 0), 0) > LIMITS.callCharacters)
    throw new RangeError('too long');

  const [args, filled] = [filledIn(call.args, texts) as Args, textsIn(call.args)];
  const asRead = decide(policy, havingRead(view, filled), { ...call, args }, facts);
  const [places, names] = [new Set(holders.map(placeOf)), new Set(holders.map(({ name }) => name))];
  // Under `unless`, free text can turn into a command.
  const turned = asRead.actions[0].leaves.filter((leaf) => places.has(placeOf(leaf)) && leaf.rules.role !== 'content');
  const ofText = asRead.findings.filter(
    ({ check, rule, arg = '' }) => rule === 'leak.public' || ((check === 'leak' || check === 'copy') && names.has(arg)),
  );
  const findings = [
    ...turned.map((leaf) => misplaced(action, leaf)),
    ...asWritten.findings,
    ...asRead.findings.filter(({ check }) => check === 'requirement'),
    ...ofText.map((finding) => withoutQuotation(action, finding)),
    ...(isOutward(action) ? holders : []).flatMap((leaf) => leaksByLabel(action, leaf, textsIn(leaf.value))),
  ];
  return { ...asWritten, ...verdictOn(policy, findings), args: asRead.args ?? args, filled };
}

/** A call with filled text goes ahead. Wherever that text comes back, it is still an outsider's, and still private. */
export function noteFilled(state: State, { tool }: CallEvent, { actions: [action], args, filled }: Judgement): void {
  if (!filled || !args) return;
  const secrets = filled.filter((each) => each.private).map(({ text }) => text);
  if (secrets.length > 0) notePrivate(state, secrets);
  state.restrict({ readPrivate: secrets.length > 0 });
  noteWritten(
    state,
    action,
    filled.map(({ text }) => text),
    [],
  );
  state.set('filled', digestOf(state, { tool, args }), 1);
}

/** The keys and strings of a JSON map, as they are written. */
function textsInMap(text: string): string[] | undefined {
  try {
    return isJsonMap(JSON.parse(text)) ? text.split('"').filter((_, place) => place % 2 === 1) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * For the result of a call that was filled in: whether a text in it may be the outsider's, repeated or reworked. A
 * tool is trusted on the premise that the model has read its arguments, so here only its new ids and codes are.
 */
export function echoesIn(state: State, result: ResultEvent): ((text: string) => boolean) | undefined {
  if (!makesHandles(state.policy) || !state.note('filled', digestOf(state, result))) return undefined;
  const given = flatten(JSON.stringify(Object.values(result.args)));
  let tried = 0;
  const mayEcho = (text: string): boolean =>
    !PLAIN_WORD.test(text) && (!TOKEN.test(text) || ++tried > MAX_TOKENS_TRIED || given.includes(flatten(text)));
  // A result that is trusted as a whole is not parsed.
  return (text) => (textsInMap(text) ?? [text]).some(mayEcho);
}
