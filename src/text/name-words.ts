/** The words of an identifier, in lower case: `send_email`, `send-email` and `sendEmail` have the same. */
export function nameWords(name: string): string[] {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** A vocabulary, written with spaces between its words. */
export function wordSet(list: string): Set<string> {
  return new Set(list.split(/\s+/));
}

const FIELD_WORDS = `id ids key name names title type kind status state email address phone url uri link path file
  text body content subject description summary message comment note notes query filter filters value values label labels
  tags date time start end from to cc bcc limit size count number page format mode role level options data fields amount
  currency user owner project account channel team group parent properties metadata`;
let fieldWords: Set<string> | undefined;

/** Whether a key reads as the name of a field, such as `userId`, and not as a value that someone chose. */
export function isFieldName(key: string): boolean {
  fieldWords ??= wordSet(FIELD_WORDS);
  return fieldWords.has(nameWords(key).at(-1) ?? '');
}
