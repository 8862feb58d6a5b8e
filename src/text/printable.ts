import { lazyPattern } from './lazy-pattern.js';

const UNPRINTABLE = lazyPattern(String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]`, 'gu');

/** Outside text made safe for one line of a terminal or a message: controls and invisible characters are spelled out. */
export function printable(text: string, limit = Number.POSITIVE_INFINITY): string {
  const shown = text.length > limit ? `${text.slice(0, limit - 1)}…` : text;
  if (!/[^ -~]/.test(shown)) return shown;
  return shown.replace(UNPRINTABLE(), (character) =>
    character === '\n' ? '\\n' : `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}
