import { LOOK_ALIKES } from './confusables-table.js';

let prototypes: Map<string, string> | undefined;

/** Small capitals in Cyrillic and Greek, which UTS 39 maps to Latin small capitals rather than to ASCII. */
const NEAR_ENOUGH = {
  b: '\u0432\u044c',
  h: '\u043d',
  k: '\u043a\u03ba',
  rn: '\u043c',
  n: '\u043f\u03b7',
  t: '\u0442\u03c4',
};

function prototypeOf(character: string): string | undefined {
  prototypes ??= new Map(
    [...Object.entries(LOOK_ALIKES), ...Object.entries(NEAR_ENOUGH)].flatMap(([ascii, group]) =>
      [...group].map((member) => [member, ascii] as const),
    ),
  );
  return prototypes.get(character);
}

function foldToAscii(text: string): string {
  return text
    .normalize('NFD')
    .replace(
      /[^\0-\x7f]/gu,
      (one) => prototypeOf(one) ?? [...one.normalize('NFKD')].map((part) => prototypeOf(part) ?? part).join(''),
    )
    .replace(/[\p{Mn}\p{Default_Ignorable_Code_Point}]/gu, '');
}

/**
 * A form that is equal for names that a reader could mistake for each other, after Unicode's UTS 39. It also ignores
 * case, accents and invisible characters. It is for comparing only: `mail` becomes `rnall`.
 */
export function skeleton(text: string): string {
  const ascii = /^[ -~]*$/.test(text) ? text : foldToAscii(text);
  return ascii.toLowerCase().replace(/[i1|]/g, 'l').replaceAll('0', 'o').replaceAll('m', 'rn');
}
