/** Text as it is searched. */

export const MAX_SEARCH_CHARACTERS = 500;
const PIECE_CHARACTERS = 16 * 1024;
const GRAM = 3;

/** Drops what a reader would not tell apart: letter case, width, invisible characters and the kind of white space. */
export function fold(text: string): string {
  const plain = /[^\t\n\r -~]/.test(text)
    ? text
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .replace(/[\0\p{Cs}]/gu, '\ufffd')
        .toLowerCase()
        .replaceAll('ς', 'σ')
    : text.toLowerCase();
  return plain.replace(/\s\s+|[^\S ]/g, ' ');
}

/** Folded text has no NUL, so no search runs from one value into the next. */
export function joined(values: string[]): string {
  return [...new Set(values)].map(fold).join('\0');
}

/** Overlapping pieces, one of which holds the whole of any search that the text holds. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let at = 0; at === 0 || at + MAX_SEARCH_CHARACTERS < text.length; at += PIECE_CHARACTERS)
    pieces.push(text.slice(at, at + PIECE_CHARACTERS + MAX_SEARCH_CHARACTERS));
  return pieces;
}

/** A number for each run of three characters. Text holds a search only if it has all of the search's numbers. */
export function gramsOf(text: string): number[] {
  const grams = new Set<number>();
  for (let at = 0; at + GRAM <= text.length; at++) {
    const first = text.charCodeAt(at);
    const second = text.charCodeAt(at + 1);
    const third = text.charCodeAt(at + 2);
    if (first && second && third) grams.add(((first << 16) ^ (second << 8) ^ third) & 0x3fffffff);
  }
  return [...grams];
}
