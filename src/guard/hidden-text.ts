import type { Labelled } from '../core/label/labels.js';
import type { ResultEvent } from '../core/model/events.js';
import { LIMITS } from '../core/model/limits.js';
import { cleanRendered, type HiddenFinding, inspectSource } from '../text/hidden/index.js';
import { printable } from '../text/printable.js';
import type { Labelling } from './api.js';
import type { Timed } from './reader.js';

const MAX_NAMED = 3;

function noticeOf(tool: string, findings: HiddenFinding[], removed: boolean): Pick<Labelling, 'notice'> {
  const notable = findings.filter(({ severity }) => severity !== 'low');
  const messages = [...new Set(notable.map(({ message }) => message))].slice(0, MAX_NAMED);
  if (messages.length === 0) return {};
  const verb =
    removed && notable.some((finding) => finding.removed)
      ? 'removed hidden text from'
      : 'found hidden or disguised text in';
  return { notice: `Weir ${verb} the result of ${printable(tool, 80)}: ${messages.join('; ')}.` };
}

function asJson(structured: ResultEvent['structured']): string[] {
  try {
    return structured === undefined ? [] : [JSON.stringify(structured)];
  } catch {
    // Nested too deeply. It is outside text, and stays as it is.
    return [];
  }
}

/** Takes out of rendered outside text what a person would not see. Source and local files are only reported on. */
export async function reviewHiddenText(
  { tool, text, structured }: Pick<ResultEvent, 'tool' | 'text' | 'structured'>,
  { call, outside, verbatim }: Labelled,
  canReplace: boolean,
  timed: Timed,
): Promise<Pick<Labelling, 'replacement' | 'notice'>> {
  const data = asJson(structured);
  const texts = [...text, ...data];
  if (texts.reduce((length, each) => length + each.length, 0) > LIMITS.resultCharacters) return {};
  if (outside === undefined || verbatim || call.rules?.result.verbatim)
    return noticeOf(
      tool,
      timed(() => texts.flatMap((each) => inspectSource(each))),
      false,
    );
  const cleaned = await Promise.all(texts.map((each) => cleanRendered(each, { timed })));
  const notice = noticeOf(
    tool,
    cleaned.flatMap(({ findings }) => findings),
    canReplace,
  );
  const kept = cleaned.map((each) => each.text);
  if (!canReplace || kept.every((each, index) => each === texts[index])) return notice;
  const [json] = kept.splice(text.length);
  return {
    ...notice,
    replacement: { text: kept, ...(json !== undefined && { structured: JSON.parse(json) }), withheld: false },
  };
}
