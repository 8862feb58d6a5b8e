/** One change to a policy file's text. All but the entries that change stays as it was written. */
import { type Document, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, stringify, type YAMLMap } from 'yaml';
import { WeirError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';
import { isMap as isPlainMap } from '../../core/model/maps.js';
import { merge } from '../../policy/layers.js';

/** Lists add up and maps merge, as between a policy and what it extends. */
export interface Addition {
  path: string[];
  value: Json;
  /** It takes the place of what the file says there. */
  replaces?: boolean;
}

const ONE_LINE = { collectionStyle: 'flow', lineWidth: 0, flowCollectionPadding: true } as const;

/** Values come from traces, and the edit is shown in a terminal. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const escaped = (character: string): string => `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`;

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (isPlainMap(value))
    return `{ ${Object.entries(value)
      .map(([key, item]) => `${inline(key)}: ${inline(item)}`)
      .join(', ')} }`;
  const plain = typeof value === 'string' && /^[A-Za-z_][\w.:/-]*\w$/.test(value);
  return plain ? stringify(value, ONE_LINE).trim() : JSON.stringify(value).replace(UNSEEN, escaped);
}

function nested(path: string[], value: Json): Json {
  return path.reduceRight<Json>((inner, key) => ({ [key]: inner }), value);
}

/** What the file says at a place, with the addition made. A short form is spelled out first. */
function added(existing: unknown, { path, value, replaces }: Addition): unknown {
  const [key, ...rest] = path;
  if (existing === undefined || existing === null) return nested(path, value);
  if (key === undefined && replaces) return value;
  if (key === undefined && Array.isArray(value)) return merge<unknown[]>([existing].flat(), value);
  if (key === undefined && !isPlainMap(value)) return value;
  const map = (typeof existing === 'string' ? { role: existing } : existing) as Record<string, unknown>;
  if (key !== undefined) return { ...map, [key]: added(map[key], { path: rest, value, replaces }) };
  return Object.entries(value as object).reduce<unknown>(
    (sum, [name, item]) => added(sum, { path: [name], value: item }),
    map,
  );
}

/** Maps down to a tool's arguments, and lists of tests, take a line for each entry. */
function block(key: string, value: unknown, depth: number): string[] {
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  if (key === 'tests' && depth === 0) return ['tests:', ...indented(testLines(value as Json[]))];
  if (!isPlainMap(value) || depth >= 3) return [`${inline(key)}: ${inline(value)}`];
  return [
    `${inline(key)}:`,
    ...indented(Object.entries(value).flatMap(([name, item]) => block(name, item, depth + 1))),
  ];
}

function testLines(tests: Json[]): string[] {
  return (tests as { name: string; steps: Json[] }[]).flatMap(({ name, steps }) => [
    `- name: ${inline(name)}`,
    '  steps:',
    ...steps.map((step) => `    - ${inline(step)}`),
  ]);
}

class Source {
  private readonly document: Document;

  constructor(private readonly text: string) {
    this.document = parseDocument(text, { merge: true });
  }

  with(addition: Addition): string {
    const { path } = addition;
    let map = this.document.contents as YAMLMap;
    let data = this.document.toJS({ maxAliasCount: -1 });
    for (const [depth, key] of path.entries()) {
      const pair = map.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
      const rest = { ...addition, path: path.slice(depth + 1) };
      data = data[key];
      if (!pair) return this.entered(map, key, added(data, rest), depth);
      const { value } = pair;
      if (path[0] === 'tests' && isSeq(value) && !value.flow)
        return this.after(value, testLines(addition.value as Json[]));
      if (!isMap(value) || value.anchor || value.items.length === 0 || depth === path.length - 1)
        return this.replaced(pair, data, added(data, rest));
      map = value;
    }
    return this.text;
  }

  private entered(map: YAMLMap, key: string, value: unknown, depth: number): string {
    if (!map.flow) return this.after(map, block(key, value, depth));
    const at = (map.range?.[0] ?? 0) + 1;
    return `${this.text.slice(0, at)} ${inline(key)}: ${inline(value)},${this.text.slice(at)}`;
  }

  /** New lines at the end of a block, at its own indentation. */
  private after({ range }: Pick<YAMLMap, 'range'>, lines: string[]): string {
    const { text } = this;
    const [start = 0, end = 0] = range ?? [];
    const indent = ' '.repeat(start - text.lastIndexOf('\n', start - 1) - 1);
    const last = text.slice(0, end).trimEnd().length;
    const at = last + text.slice(last).search(/\r?\n|$/);
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    return text.slice(0, at) + lines.map((line) => newline + indent + line).join('') + text.slice(at);
  }

  private replaced({ key, value }: Pair, old: unknown, fresh: unknown): string {
    const { text } = this;
    const colon = text.indexOf(':', isNode(key) ? key.range?.[1] : 0) + 1;
    const end = Math.max(colon, text.slice(0, isNode(value) ? value.range?.[1] : colon).trimEnd().length);
    const anchor = isNode(value) ? value.anchor : undefined;
    if (anchor && !isPlainMap(old))
      throw new WeirError('suggest.anchor', `the edit would reach every use of &${anchor}`, 'Make it by hand.');
    // The anchor stays on what it stood for, so that its other users do not change.
    const written = anchor ? inline(fresh).replace('{', () => `{ <<: &${anchor} ${inline(old)},`) : inline(fresh);
    return `${text.slice(0, colon)} ${written}${text.slice(end)}`;
  }
}

export function withAdditions(text: string, additions: Addition[]): string {
  return additions.reduce((before, addition) => new Source(before).with(addition), text);
}
