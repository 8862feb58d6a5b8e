import type { Labelled } from '../label/labels.js';
import { Redactor } from '../label/redact.js';
import { unnamed } from '../messages.js';
import type { ResultEvent } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import type { Reply } from '../model/replies.js';
import { buildTree } from '../model/tree.js';
import { atWorst } from '../state/pending.js';
import { notePrivate } from '../state/private-values.js';
import type { State } from '../state/state.js';
import { handlesIn, REVEAL } from './handle.js';
import { asOutsideText, sightingOf, type Withheld, withheldBy } from './kept.js';

const UNKNOWN =
  'Weir revealed nothing: this session has no text for that handle. Copy the handle exactly, or repeat the call that gave it.';
const TOO_MUCH = `Weir revealed nothing: those handles hold more than ${2 * LIMITS.resultCharacters} characters. Reveal fewer at a time.`;

function shown({ handle, key, text }: Withheld, several: boolean): string {
  return `${several ? `${handle}:\n` : ''}${key === undefined ? '' : `${key}: `}${text}`;
}

function refuse(state: State, { id, tool, args, host }: ResultEvent, why: string): Reply {
  state.record(() => ({
    ...{ type: 'result', id, tool, args: new Redactor().args(state.policy, tool, args), text: [] },
    ...{ failed: true, host, labels: [] },
  }));
  const exposed = atWorst(state).summary.exposed !== undefined;
  return { labelling: { exposed, replacement: { text: [state.summary.caller ? unnamed(why) : why], withheld: true } } };
}

/** Does to the session all that reading the text in its result would have done. `undefined` for any other result. */
export function onReveal(state: State, event: ResultEvent): Reply | undefined {
  if (event.tool !== REVEAL) return undefined;
  const { id, tool, args, host } = event;
  const handles = [...new Set(handlesIn(args))];
  const fields = handles.flatMap((handle) => withheldBy(state, handle) ?? []);
  const [first] = fields;
  // A journal holds the text, which is an ordinary outside result where replay has no such handle.
  if (!first || fields.length < handles.length)
    return event.text.length > 0 ? undefined : refuse(state, event, UNKNOWN);
  if (fields.reduce((sum, { text }) => sum + text.length, 0) > 2 * LIMITS.resultCharacters)
    return refuse(state, event, TOO_MUCH);

  const [text, { seq }] = [fields.map((field) => shown(field, fields.length > 1)), state.summary];
  const secrets = fields.filter((field) => field.private).map((field) => field.text);
  if (secrets.length > 0) notePrivate(state, secrets);
  state.needsBaseline ||= !atWorst(state).summary.exposed;
  state.restrict({ exposed: { ...sightingOf(first), seq }, readPrivate: secrets.length > 0 });
  state.texts.push(() => fields.map((field) => ({ ...asOutsideText(field), seq })));
  const labelled: Labelled = {
    call: { tool, args, rules: undefined },
    parts: text.map((each, index) => ({ ...buildTree(each), private: fields[index]?.private === true })),
    ...{ records: [], complete: false, outside: '$', private: secrets.length > 0 },
    verbatim: fields.every(({ verbatim }) => verbatim),
  };
  const redactor = new Redactor();
  state.record(() => ({
    ...{ type: 'result', id, tool, args: redactor.args(state.policy, tool, args), host },
    ...{ text: text.map((each) => redactor.text(each)), labels: redactor.labels(labelled) },
    truncated: redactor.truncated || undefined,
  }));
  return { labelled, labelling: { exposed: true, replacement: { text, withheld: false } } };
}
