/** A journal keeps only the opening of each long field beside its label. The rest is still in the result's text. */

import { parsePython } from '../core/label/formats/python.js';
import { parseYaml } from '../core/label/formats/yaml.js';
import { LABEL_CHARACTERS } from '../core/label/redact.js';
import type { FieldLabel, Json, ResultEvent } from '../core/model/events.js';
import { buildTree, eachText, pathOf } from '../core/model/tree.js';

function parsed(text: string): Json {
  for (const parse of [JSON.parse, parsePython, parseYaml]) {
    try {
      return parse(text);
    } catch {
      // It is in another format, or plain text.
    }
  }
  return null;
}

const isCut = ({ text }: FieldLabel): boolean => text.length >= LABEL_CHARACTERS;

interface LongText {
  path: string;
  text: string;
}

/** The long texts of these parts, in order, by their opening. */
function longTexts(parts: Json[]): Map<string, LongText[]> {
  const texts = new Map<string, LongText[]>();
  for (const part of parts) {
    try {
      eachText(buildTree(part), (field) => {
        const { value: text } = field;
        if (typeof text !== 'string' || text.length < LABEL_CHARACTERS) return;
        const [opening, found] = [text.slice(0, LABEL_CHARACTERS), { path: pathOf(field), text }];
        texts.get(opening)?.push(found) ?? texts.set(opening, [found]);
      });
    } catch {
      // A part that is past the limits was labelled as one text.
    }
  }
  return texts;
}

export function wholeFields(labels: FieldLabel[], { text, structured = null }: ResultEvent): FieldLabel[] {
  if (!labels.some(isCut)) return labels;
  const isParsed = labels.some(({ path }) => path !== '$');
  const whole = longTexts([...(isParsed ? text.map(parsed) : []), structured]);
  /** By opening, the first block in which it has not yet been looked for. */
  const searched = new Map<string, number>();
  /** Plain text, and what follows a header, run to the end of their block. */
  const restOfBlock = (opening: string): string | undefined => {
    const from = searched.get(opening) ?? 0;
    const at = text.findIndex((block, index) => index >= from && block.includes(opening));
    searched.set(opening, at < 0 ? text.length : at + 1);
    return text[at]?.slice(text[at].indexOf(opening));
  };
  return labels.map((label) => {
    if (!isCut(label)) return label;
    const same = whole.get(label.text) ?? [];
    // A path spells out a long key only if the policy names it, which is not known here.
    const at = same.findIndex(({ path }) => path === label.path || (path.includes('*') && label.path !== '$.body'));
    const found = at < 0 ? restOfBlock(label.text) : same.splice(at, 1)[0]?.text;
    return { ...label, text: found ?? label.text };
  });
}
