/** A journal keeps only the opening of each long field beside its label. The rest is still in the result's text. */

import { parsePython } from '../core/label/formats/python.js';
import { parseYaml } from '../core/label/formats/yaml.js';
import { LABEL_CHARACTERS } from '../core/label/redact.js';
import type { FieldLabel, Json, ResultEvent } from '../core/model/events.js';
import { leavesOf } from './labelled.js';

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

export function wholeFields(labels: FieldLabel[], { text, structured = null }: ResultEvent): FieldLabel[] {
  if (!labels.some(isCut)) return labels;
  const isParsed = labels.some(({ path }) => path !== '$');
  const byOpening = new Map<string, string[]>();
  for (const { value } of leavesOf({ parts: isParsed ? [text.map(parsed), structured] : [], text })) {
    if (typeof value !== 'string' || value.length < LABEL_CHARACTERS) continue;
    const opening = value.slice(0, LABEL_CHARACTERS);
    byOpening.get(opening)?.push(value) ?? byOpening.set(opening, [value]);
  }
  return labels.map((label) => {
    if (!isCut(label)) return label;
    // What follows a header is a field that no parser gives.
    const rest = (): string | undefined => text.find((each) => each.includes(label.text))?.split(label.text)[1];
    return { ...label, text: byOpening.get(label.text)?.shift() ?? label.text + (rest() ?? '') };
  });
}
