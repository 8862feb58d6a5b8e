/** HTML in which every value is text unless it was made here: transcripts hold attackers' words. */

export class Markup {
  constructor(readonly source: string) {}
}

type Value = string | number | Markup | false | null | undefined | Value[];

/** Characters that hide or reorder text are spelled out, as a reader of an attack needs to see them. */
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu;

function sourceOf(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(sourceOf).join('');
  if (value === false || value === null || value === undefined) return '';
  return String(value)
    .replace(INVISIBLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export function html(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(''));
}
