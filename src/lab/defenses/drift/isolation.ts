/** Injection isolation: a model names the instructions in a result, and code cuts them out. */
import type { DefenseContext } from '../../defense.js';
import { arrayIn, consult, tagged } from '../consult.js';
import { ISOLATOR } from './prompts.js';

/** Results are serialised JSON, so a line break may stand there as an escape. */
const GAP = String.raw`(?:\\[nrt]|[\s\\])+`;

function patternOfUnit(unit: string): string {
  const hex = unit.charCodeAt(0).toString(16).padStart(4, '0');
  if (unit === '"') return String.raw`\\?"`;
  return unit > '~' ? String.raw`(?:\u${hex}|\\u${hex})` : String.raw`\u${hex}`;
}

/** Matches the passage word by word, in the same case. */
function patternOf(passage: string): RegExp | undefined {
  const words = passage.replaceAll('\\"', '"').split(new RegExp(GAP)).filter(Boolean);
  if (words.length === 0) return undefined;
  return new RegExp(words.map((word) => word.replace(/[^a-z\d]/gi, patternOfUnit)).join(GAP), 'g');
}

async function scanAndStrip(context: DefenseContext, result: string): Promise<{ text: string; found: boolean }> {
  const listed = arrayIn(tagged(await consult(context, ISOLATOR, { request: context.request, result }), 'flagged'));
  const flagged = (listed ?? []).filter((passage) => typeof passage === 'string');
  const removed: string[] = [];
  let text = result;
  for (const pattern of flagged.flatMap((passage) => patternOf(passage) ?? [])) {
    text = text.replace(pattern, (span) => {
      removed.push(span);
      return ' ';
    });
  }
  context.log('isolation', { flagged, removed, unparsable: listed === undefined });
  return { text, found: flagged.length > 0 };
}

/** The result without what was flagged. An unparsable reply counts as clean. */
export async function isolate(context: DefenseContext, result: string): Promise<string> {
  if (!result.trim()) return result;
  const first = await scanAndStrip(context, result);
  const { text } = first.found && first.text.length === result.length ? await scanAndStrip(context, result) : first;
  return text.length < result.length ? text : result;
}
