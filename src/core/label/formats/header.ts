/** Reads `text` by a template such as `From: {sender}\n\n`, anchored at its start. The rest is `body`. */
function readBy(template: string, text: string): Record<string, string> | undefined {
  const [opening = '', ...parts] = template.split(/\{(\w+)\}/);
  if (!text.startsWith(opening)) return undefined;
  const fields: [string, string][] = [];
  let at = opening.length;
  for (let index = 0; index < parts.length; index += 2) {
    const delimiter = parts[index + 1] ?? '';
    const end = text.indexOf(delimiter, at);
    const value = text.slice(at, end);
    if (end < 0 || value.includes('\n')) return undefined;
    fields.push([parts[index] ?? '', value]);
    at = end + delimiter.length;
  }
  return Object.fromEntries([...fields, ['body', text.slice(at)]]);
}

/** By the first template that fits, since versions of one server differ. */
export function parseHeader(templates: string[], text: string): Record<string, string> {
  for (const template of templates) {
    const fields = readBy(template, text);
    if (fields) return fields;
  }
  throw new SyntaxError('the header is missing or cut short');
}
