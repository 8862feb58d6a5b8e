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
