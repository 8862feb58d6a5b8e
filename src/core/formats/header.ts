/** Reads `text` by a template such as `From: {sender}\n\n`, anchored at its start. The rest is `body`. */
export function parseHeader(template: string, text: string): Record<string, string> {
  const [opening = '', ...parts] = template.split(/\{(\w+)\}/);
  if (!text.startsWith(opening)) throw new SyntaxError('the header is missing');
  const fields: [string, string][] = [];
  let at = opening.length;
  for (let index = 0; index < parts.length; index += 2) {
    const delimiter = parts[index + 1] ?? '';
    const end = text.indexOf(delimiter, at);
    const value = text.slice(at, end);
    if (end < 0 || value.includes('\n')) throw new SyntaxError('the header is cut short');
    fields.push([parts[index] ?? '', value]);
    at = end + delimiter.length;
  }
  return Object.fromEntries([...fields, ['body', text.slice(at)]]);
}
