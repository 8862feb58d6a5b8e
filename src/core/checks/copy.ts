import { flatten } from '../../text/words.js';
import type { Args, Json, Sighting } from '../model/events.js';
import { userSpeaks } from '../origins/index.js';
import { userText } from '../origins/user.js';
import { type Action, type Check, type CheckContext, quoted, shownValue } from './check.js';

const SHORTEST_COPY = 24;
const MAX_CUT_LINES = 200;

function copiedFrom(text: string, { view }: CheckContext): Sighting | undefined {
  if (!view.summary.exposed || text.trim().length < SHORTEST_COPY) return undefined;
  const flat = flatten(text);
  return flat.length < SHORTEST_COPY / 2 || userText(view).replaceAll(' ', '').includes(flat)
    ? undefined
    : (view.find(flat, 'all') ??
        (view.summary.textLost ? { tool: 'text that Weir could not keep', field: '' } : undefined));
}

export const copy: Check = ({ label, leaves }, context) =>
  leaves.flatMap((leaf) => {
    const { name, value, rules } = leaf;
    const seen = rules.original === 'ask' ? copiedFrom(String(value), context) : undefined;
    if (!seen) return [];
    // The value is outside prose by definition, so only its opening is shown.
    const opening = `${shownValue(leaf).slice(0, SHORTEST_COPY)}…`;
    const message = `${label} would use ${quoted(opening)} as ${name}, which repeats outside text`;
    const remedy = userSpeaks(context.view)
      ? "It passes if the user asks for this wording, or with the user's approval."
      : "Use your own words, or get the user's approval.";
    return [
      {
        check: 'copy',
        rule: 'copy.repeated',
        verdict: 'ask',
        message,
        remedy,
        arg: name,
        value: opening,
        seen,
        source: rules.source,
      },
    ];
  });

function replaced(value: Json | undefined, [step, ...rest]: (string | number)[], text: string): Json {
  if (step === undefined) return text;
  if (Array.isArray(value)) return value.map((item, index) => (index === step ? replaced(item, rest, text) : item));
  return { ...(value as Args), [step]: replaced((value as Args)[step], rest, text) };
}

/** The arguments without the lines that repeat outside text, where the policy asks for `cut` and there are any. */
export function cutArguments({ leaves }: Action, args: Args, context: CheckContext): Args | undefined {
  let cut: Args | undefined;
  for (const { value, steps, rules } of leaves) {
    if (rules.original !== 'cut' || typeof value !== 'string' || !Object.hasOwn(args, steps[0] ?? '')) continue;
    const lines = value.split('\n');
    const kept = copiedFrom(value, context)
      ? []
      : lines.filter((line, index) => index >= MAX_CUT_LINES || !copiedFrom(line, context));
    if (kept.length < lines.length) cut = replaced(cut ?? args, steps, kept.join('\n')) as Args;
  }
  return cut;
}
