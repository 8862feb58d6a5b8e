/** Tells HTML that cannot hide anything, such as a large table of data, for a fraction of the cost of parsing it. */
import { FRAMEWORK_CLASSES } from './stylesheet.js';

/** Tags and attributes that say nothing about what is seen. Whatever is not listed is left to the parser. */
const TAGS =
  'html|head|title|meta|body|table|caption|t(?:head|body|foot|[rdh])|div|span|p|a|b|i|em|strong|code|h[1-6r]|[uo]l|li|br';
const ATTRIBUTES = 'class|id|href|lang|charset|scope|colspan|rowspan|v?align|width|border|cellpadding|cellspacing';
const TAG = new RegExp(
  `<(?:!doctype html|/(${TAGS})|(${TAGS})((?: (?:${ATTRIBUTES})="[^"<>&]{0,200}"){0,12}) ?/?)>`,
  'iy',
);
const VOID = ['meta', 'br', 'hr'];
const MAX_DEPTH = 100;

/** Whether it is well nested and has only such tags. `isSentence` judges the attributes' values. */
export function isPlainMarkup(html: string, isSentence: (value: string) => boolean): boolean {
  const open: string[] = [];
  const harmless = new Set(['']);
  for (let at = html.indexOf('<'); at >= 0; at = html.indexOf('<', TAG.lastIndex)) {
    TAG.lastIndex = at;
    const match = TAG.exec(html);
    if (!match) return false;
    const [, closed, opened, attributes = ''] = match;
    if (closed && open.pop() !== closed) return false;
    if (opened && !VOID.includes(opened) && open.push(opened) > MAX_DEPTH) return false;
    if (harmless.has(attributes)) continue;
    const lower = attributes.toLowerCase();
    if (FRAMEWORK_CLASSES.some((name) => lower.includes(name)) || attributes.split('"').some(isSentence)) return false;
    harmless.add(attributes);
  }
  return true;
}
