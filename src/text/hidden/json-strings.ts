export interface JsonString {
  /** The place of the literal, quotes included. */
  start: number;
  end: number;
  value: string;
  isKey: boolean;
}

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Whether a text is one JSON object, array or string, or JSON Lines. */
export function isJson(text: string): boolean {
  if (!/^\s*["[{]/.test(text)) return false;
  const body = text.trim();
  return parses(body) || body.split('\n').every((line) => !line.trim() || parses(line));
}

/** The string literals of valid JSON. Editing them in place keeps layout, key order and long numbers as they were. */
export function* jsonStrings(json: string): Generator<JsonString> {
  const stop = /["\\]/g;
  const colon = /\s*:/y;
  for (let start = json.indexOf('"'); start >= 0; start = json.indexOf('"', stop.lastIndex)) {
    stop.lastIndex = start + 1;
    while (stop.exec(json)?.[0] === '\\') stop.lastIndex++;
    const end = stop.lastIndex;
    colon.lastIndex = end;
    yield { start, end, value: JSON.parse(json.slice(start, end)) as string, isKey: colon.test(json) };
  }
}
