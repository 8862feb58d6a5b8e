/** Commands that a host runs outside its sandbox. It may then run the whole line outside, so a mention is enough. */

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\w*.-]+/g) ?? [];
}

/** Whether the line holds every word of one of the patterns, however it is quoted. `*` stands for anything. */
export function touchesExcluded(command: string, patterns: string[]): boolean {
  const plain = command.replace(/\\\n|['"\\]/g, '');
  const words = new Set(wordsOf(plain));
  // Such a line can spell any word.
  const isBuilt = /\$'|\{[^{}\s]*,/.test(command);
  const holds = (word: string): boolean =>
    word.includes('*') ? word.split('*').every((piece) => plain.toLowerCase().includes(piece)) : words.has(word);
  return patterns.some((pattern) => isBuilt || wordsOf(pattern).every(holds));
}
