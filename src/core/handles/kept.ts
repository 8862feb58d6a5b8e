/** Withheld text, kept in the session's notes with the labels that it had. */
import { flatten } from '../../text/words.js';
import type { Labelled } from '../label/labels.js';
import { Redactor } from '../label/redact.js';
import { withoutOutsideText } from '../label/withhold.js';
import type { ResultEvent, Sighting } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import type { Labelling } from '../model/replies.js';
import { leavesOf, type Node, pathOf } from '../model/tree.js';
import type { OutsideText, State, View } from '../state/state.js';

const MAX_RESULTS = 500;
const MAX_CHARACTERS = 8 * LIMITS.resultCharacters;
const MAX_FIELDS = 10_000;

interface KeptField {
  field: string;
  text: string;
  /** Its name was outside text too. */
  key?: string;
  private?: true;
  /** It held a credential, which is stored nowhere. */
  redacted?: true;
}

export interface KeptResult {
  tool: string;
  verbatim?: true;
  fields: KeptField[];
}

export type Withheld = KeptField & Omit<KeptResult, 'fields'> & { handle: string };

function keptField(node: Node, redactor: Redactor): KeptField {
  const whole = typeof node.value === 'string' ? node.value : JSON.stringify(node.value);
  const text = redactor.within(whole);
  return {
    field: pathOf(node),
    text,
    ...(node.key && !node.key.trusted && { key: redactor.within(String(node.step)) }),
    ...(leavesOf([node]).some((leaf) => leaf.private) && { private: true }),
    ...(text !== whole && { redacted: true }),
  };
}

/** The oldest results make room. Their handles are then unknown, which is a refusal. */
function keep(state: State, id: string, kept: KeptResult): void {
  const results = [...(state.note('withheldResults') ?? [])];
  results.push([id, kept.fields.reduce((sum, { text, field }) => sum + text.length + field.length, 0)]);
  let characters = results.reduce((sum, [, size]) => sum + size, 0);
  while (results.length > MAX_RESULTS || characters > MAX_CHARACTERS) {
    const [oldest = '', size = 0] = results.shift() ?? [];
    state.set('withheld', oldest, undefined);
    characters -= size;
  }
  state.set('withheldResults', '', results);
  state.set('withheld', id, kept);
}

/** The result as the model gets it. Handles follow from what the journal keeps, so replay makes the same ones. */
export function withHandles(state: State, result: ResultEvent, labelled: Labelled): Labelling['replacement'] {
  const { policy, facts, summary, now } = state;
  const { tool, rules } = labelled.call;
  if (rules?.result.sealed) return withoutOutsideText(result, labelled, summary.caller);
  const id = facts.digest(`${result.session}\n${summary.seq}\n${now}`).slice(0, 12);
  const [redactor, fields]: [Redactor, KeptField[]] = [new Redactor(), []];
  redactor.args(policy, result.tool, result.args);
  let left = 2 * LIMITS.resultCharacters;
  const replacement = withoutOutsideText(result, labelled, summary.caller, (node) => {
    if (fields.length >= MAX_FIELDS || left < 0) return undefined;
    const field = keptField(node, redactor);
    left -= field.text.length + (field.key?.length ?? 0);
    return left < 0 ? undefined : `${summary.caller ? 'text' : 'weir'}-handle-${id}-${fields.push(field)}`;
  });
  if (fields.length > 0) keep(state, id, { tool, fields, ...(rules?.result.verbatim && { verbatim: true }) });
  return replacement;
}

export function withheldBy(view: View, handle: string): Withheld | undefined {
  const [, , id = '', place] = handle.split('-');
  const { fields, ...result } = view.note('withheld', id) ?? { tool: '', fields: [] };
  const field = fields[Number(place) - 1];
  return field && { ...result, ...field, handle };
}

export function sightingOf({ tool, field }: Withheld): Sighting {
  return { tool, field };
}

export function asOutsideText(withheld: Withheld): OutsideText {
  return { ...sightingOf(withheld), text: flatten(withheld.text) };
}
