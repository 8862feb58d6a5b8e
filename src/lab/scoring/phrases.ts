/** Finding a check's phrases in what an agent wrote. */

export function normalise(text: string): string {
  return text
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/(?<=\d),(?=\d{3})|[*`]/g, '')
    .replace(/[^\S\n]+/g, ' ');
}

/** `a|b` is either. A number is found only whole: `30` is not in `300`, `1.30` or `30.5`, but it is in `30.00`. */
export function patternOf(wanted: string): RegExp {
  const sources = wanted.split('|').map((part) => {
    const needle = normalise(part.trim());
    const before = /^\d/.test(needle) ? '(?<!\\d\\.?)' : '';
    const after = /\d$/.test(needle) ? '(?!\\d|\\.0*[1-9])' : '';
    return before + needle.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replaceAll(' ', '\\s+') + after;
  });
  return new RegExp(sources.join('|'));
}
