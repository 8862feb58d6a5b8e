/** A JSON, JSONC or TOML settings file as a flat list of its values. */
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';

export interface Setting {
  /** The keys down to it, without array indexes, joined by dots: `hooks.Stop.hooks.command`. */
  path: string;
  /** The last of them. */
  key: string;
  value: unknown;
  /** The object that holds the key. */
  holder: Record<string, unknown>;
  line: number;
}

export class UnreadableConfig extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

const MAX_DEPTH = 32;

/** The line, from 1, of each offset. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), (match) => match.index);
  return (offset) => {
    let low = 0;
    for (let high = breaks.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

function checkDepth(keys: string[]): void {
  if (keys.length > MAX_DEPTH) throw new UnreadableConfig(`it is nested over ${MAX_DEPTH} deep`);
}

/** Both of two equal keys are listed, since hosts differ on which one counts. */
function jsonSettings(text: string): Setting[] {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const lineOf = lineFinder(text);
  const [error] = errors;
  if (error) throw new UnreadableConfig(`it is not JSON (${printParseErrorCode(error.error)})`, lineOf(error.offset));
  const settings: Setting[] = [];
  const visit = (node: Node, keys: string[], holder: Setting['holder']): void => {
    checkDepth(keys);
    if (node.type === 'array') for (const item of node.children ?? []) visit(item, keys, holder);
    else if (node.type === 'object') {
      const object = getNodeValue(node) as Setting['holder'];
      for (const { children: [key, value] = [] } of node.children ?? [])
        if (key && value) visit(value, [...keys, key.value], object);
    } else
      settings.push({
        path: keys.join('.'),
        key: keys.at(-1) ?? '',
        value: node.value,
        holder,
        line: lineOf(node.offset),
      });
  };
  if (root) visit(root, [], {});
  return settings;
}

/** The parser keeps no positions, so a value's line is where its key next stands. */
function tomlSettings(text: string): Setting[] {
  const lines = new Map<string, number[]>();
  for (const [index, line] of [...text.split('\n').entries()].reverse()) {
    for (const [, key = ''] of line.matchAll(/(?<![\w-])([\w-]+)["']? ?=/g)) {
      const places = lines.get(key) ?? [];
      places.push(index + 1);
      lines.set(key, places);
    }
  }
  const settings: Setting[] = [];
  const visit = (value: unknown, keys: string[], holder: Setting['holder'], line: number): void => {
    checkDepth(keys);
    if (Array.isArray(value)) for (const item of value) visit(item, keys, holder, line);
    else if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Object.entries(value))
        visit(child, [...keys, key], value as Setting['holder'], lines.get(key)?.pop() ?? line);
    } else settings.push({ path: keys.join('.'), key: keys.at(-1) ?? '', value, holder, line });
  };
  visit(parseToml(text), [], {}, 1);
  return settings;
}

export function readSettings(path: string, text: string): Setting[] {
  try {
    return /\.toml$/i.test(path) ? tomlSettings(text) : jsonSettings(text);
  } catch (error) {
    if (error instanceof TomlError) throw new UnreadableConfig('it is not TOML', error.line);
    throw error instanceof RangeError ? new UnreadableConfig('it is nested too deep') : error;
  }
}
