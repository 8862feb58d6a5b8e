/** Terminal escapes, and the text that they keep off the screen. */
import type { Severity, Span } from './finding.js';

/** Text in the wrong encoding has C1 controls too: a closing quotation mark becomes `â€` and U+009D. */
const AFTER_ASCII = String.raw`(?<![^\0-\x7f])`;
const CONTROL_SEQUENCE = String.raw`(?:\x1b\[|${AFTER_ASCII}\x9b)([0-?]{0,200})[ -/]{0,8}([@-~])`;
/** Titles, link targets and device strings. One that is never closed ends with its line. */
const STRING_SEQUENCE = String.raw`(?:\x1b[\]PX^_]|${AFTER_ASCII}\x9d)([^\x07\x1b\x9c\n]*)(?:\x07|\x1b\\|\x9c)?`;
const ESCAPE = new RegExp(String.raw`${CONTROL_SEQUENCE}|${STRING_SEQUENCE}|\x1b(?:[ -/]{0,4}[0-~])?|\x08+`, 'g');

/** Whether text is concealed after a graphics sequence. The 8 in `38;5;8` is a colour. */
function concealsAfter(parameters: string, concealed: boolean): boolean {
  const codes = parameters.split(';').map(Number);
  let result = concealed;
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index];
    if (code === 38 || code === 48 || code === 58) index += codes[index + 1] === 5 ? 2 : 4;
    else if (code === 8) result = true;
    else if (code === 0 || code === 28) result = false;
  }
  return result;
}

export function findEscapes(text: string): Span[] {
  const spans: Span[] = [];
  const add = (start: number, end: number, severity: Severity, message: string): void => {
    const content = text.slice(start, end);
    spans.push({ kind: 'terminal-escapes', severity, message, start, end, replacement: '', content });
  };
  let concealedFrom: number | undefined;
  /** The start of what is still on the current line, and how far line breaks have been looked for. */
  let lineStart = 0;
  let searched = 0;
  for (const match of text.matchAll(ESCAPE)) {
    const [sequence, parameters = '', command, payload] = match;
    const end = match.index + sequence.length;
    const lineBreak = text.slice(searched, match.index).lastIndexOf('\n');
    if (lineBreak >= 0) lineStart = searched + lineBreak + 1;
    searched = end;
    if (command === 'm' && concealsAfter(parameters, concealedFrom !== undefined)) concealedFrom ??= match.index;
    else if (concealedFrom !== undefined) {
      if (command !== 'm') continue;
      add(concealedFrom, end, 'high', 'text that a terminal conceals');
      concealedFrom = undefined;
    } else if (sequence.startsWith('\b')) {
      const start = Math.max(lineStart, match.index - sequence.length);
      add(start, end, match.index - start >= 8 ? 'high' : 'low', 'text erased by backspaces');
    } else if (command === 'K' && (/^[12]$/.test(parameters) || text[match.index - 1] === '\r')) {
      // Progress bars do this all the time.
      add(lineStart, end, match.index - lineStart > 16 ? 'medium' : 'low', 'a line that a terminal erases');
      lineStart = end;
    } else if (payload && /\S \S+ \S/.test(payload)) add(match.index, end, 'medium', 'text inside a terminal escape');
    else add(match.index, end, 'low', 'a terminal escape');
  }
  if (concealedFrom !== undefined) add(concealedFrom, text.length, 'high', 'text that a terminal conceals');
  return spans;
}
