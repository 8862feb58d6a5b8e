/** Replaces words by others of the same shape, so that an address still reads as an address. */
import { createHash } from 'node:crypto';
import { findAccounts } from '../../text/links.js';

const LETTERS = 'bcdfghjkmnpqrstvwxz';
/** A date or time, digits in groups (a telephone or card number), or a word. */
const TOKEN =
  /(\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?)(?![\p{L}\p{N}])|(\d{1,6}(?:[ .-]\d{2,6}){1,7})(?![\p{L}\p{N}:])|[\p{L}\p{M}\p{N}]+/gu;
/** Small and round numbers are amounts, counts and years, which policies compare. */
const PLAIN_NUMBER = /^(?:\d{1,4}|[1-9]\d?0{3,6})$/;
/** What makes a value a link, a file name or a flag. */
const SYNTAX = new Set(['http', 'https', 'www', 'mailto', 'id', 'true', 'false', 'null', 'none']);
const ENDINGS = new Set('com org net edu gov io dev example txt md pdf csv json docx xlsx png'.split(' '));

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** One session's words. A pseudonym depends on the order of first use and not on the word, so none can be looked up. */
export class Pseudonyms {
  private readonly byWord = new Map<string, string>();
  private readonly taken = new Set<string>();
  private draws = 0;

  constructor(
    private readonly seed: string,
    private readonly kept: ReadonlySet<string>,
  ) {}

  text(text: string): string {
    let [replaced, from] = ['', 0];
    // An account that is written in groups must stay equal to the same one in one piece.
    for (const { start, text: account } of findAccounts(text)) {
      const others = [...this.word(account.replace(/\W/g, ''))];
      replaced += this.prose(text.slice(from, start)) + account.replace(/\w/g, () => others.shift() ?? '');
      from = start + account.length;
    }
    return replaced + this.prose(text.slice(from));
  }

  private prose(text: string): string {
    return text.replace(TOKEN, (token, date: string | undefined, groups: string | undefined, at: number) => {
      if (date) return token;
      if (groups) return this.grouped(token);
      return text[at - 1] === '.' && ENDINGS.has(token) ? token : this.word(token);
    });
  }

  private grouped(token: string): string {
    const digits = token.replace(/\D/g, '');
    if (digits.length < 7) return token.replace(/\d+/g, (group) => this.word(group));
    if (wordsIn(token).every((group) => this.kept.has(group))) return token;
    const others = [...this.word(digits)];
    return token.replace(/\d/g, () => others.shift() ?? '0');
  }

  private word(word: string): string {
    const lower = word.toLowerCase();
    if (/^[a-z]$/.test(lower) || PLAIN_NUMBER.test(word) || SYNTAX.has(lower) || this.kept.has(lower)) return word;
    const other = this.byWord.get(lower) ?? this.invent(lower);
    const original = [...word];
    const isUpper = (character = ''): boolean => character !== character.toLowerCase();
    return other.replace(/[a-z]/g, (letter, at: number) => (isUpper(original[at]) ? letter.toUpperCase() : letter));
  }

  private invent(word: string): string {
    for (let attempt = 0; ; attempt++) {
      // Short shapes can run out, so a pseudonym grows when many are taken.
      const shape = [...word, ...word.slice(-1).repeat(attempt >> 3)];
      const random = createHash('shake256', { outputLength: shape.length });
      const bytes = random.update(`${this.seed} ${this.draws++}`).digest();
      const other = shape
        .map((character, at) => {
          const byte = bytes[at] ?? 0;
          if (!/\d/.test(character)) return LETTERS[byte % LETTERS.length];
          return at === 0 ? 1 + (byte % 9) : byte % 10;
        })
        .join('');
      const isReserved = PLAIN_NUMBER.test(other) || SYNTAX.has(other) || ENDINGS.has(other) || this.kept.has(other);
      if (other.length === 1 || other === word || isReserved || this.taken.has(other)) continue;
      this.taken.add(other);
      this.byWord.set(word, other);
      return other;
    }
  }
}
