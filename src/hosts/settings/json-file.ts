/**
 * Edits to a user's JSON settings that touch nothing else. jsonc-parser's own `modify` reformats neighbouring lines and
 * drops comments beside a removed value; here removing what was added gives back the same bytes.
 */
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { WeirError } from '../../core/model/errors.js';

export type JsonPath = (string | number)[];
const MAX_DEPTH = 200;
const LEFT_ALONE = 'Nothing was changed. Mend the file, then run this again.';

/** JSON text to insert as it stands, comments included. */
class RawJson {
  constructor(readonly text: string) {}
}

/** Offsets of the tokens from `start` on, with white space and comments left out. */
function* tokens(text: string, start: number): Generator<number> {
  const scanner = createScanner(text, true);
  scanner.setPosition(start);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) yield scanner.getTokenOffset();
}

export class JsonFile {
  private body: string;
  private root: Node;

  /** A missing or blank file counts as `{}`. */
  constructor(
    readonly path: string,
    source: string | undefined,
  ) {
    this.body = source ?? '';
    if (tokens(this.body, 0).next().done) this.body += `${/[^\n]$/.test(this.body) ? '\n' : ''}{}\n`;
    this.root = this.parse();
    if (this.root.type !== 'object') throw this.error(this.root.offset, 'the file must hold one JSON object');
  }

  get text(): string {
    return this.body;
  }

  get(path: JsonPath): unknown {
    const node = this.find(path);
    // `getNodeValue` makes objects without a prototype, which compare as unequal to plain ones.
    return node && structuredClone(getNodeValue(node));
  }

  raw(path: JsonPath): RawJson {
    const node = this.find(path);
    return new RawJson(node ? this.body.slice(node.offset, node.offset + node.length) : 'null');
  }

  /** The keys of the object at `path`, which may be absent but may not be anything else. */
  keys(path: JsonPath): string[] {
    const names = this.container(path, 'object')?.children?.map((property) => String(property.children?.[0]?.value));
    for (const name of names ?? []) this.find([...path, name]);
    return names ?? [];
  }

  /** The items of the list at `path`, which may be absent but may not be anything else. */
  items(path: JsonPath): unknown[] {
    return this.container(path, 'array') ? (this.get(path) as unknown[]) : [];
  }

  /** Replaces the value at `path`, or adds it at the end of its parent, making parents as needed. */
  set(path: JsonPath, value: unknown): void {
    const existing = this.find(path);
    if (existing) {
      this.splice(
        existing.offset,
        existing.offset + existing.length,
        this.render(value, this.indentAt(existing.offset)),
      );
    } else {
      const [parentPath, key] = [path.slice(0, -1), path.at(-1)];
      if (!this.find(parentPath)) this.set(parentPath, typeof key === 'number' ? [] : {});
      const parent = this.container(parentPath, typeof key === 'number' ? 'array' : 'object') as Node;
      this.append(parent, typeof key === 'number' ? '' : `${JSON.stringify(key)}: `, value);
    }
    this.root = this.parse();
  }

  remove(path: JsonPath): void {
    const value = this.find(path);
    const node = value?.parent?.type === 'property' ? value.parent : value;
    if (!node?.parent) return;
    const end = node.offset + node.length;
    const previous = node.parent.children?.[node.parent.children.indexOf(node) - 1];
    const commaAfter = this.commaAt(end);
    if (commaAfter !== undefined) this.splice(commaAfter, commaAfter + 1, '');
    // The line break that ends a `//` comment must stay if more follows on this line.
    const endsLine = /^[ \t]*\r?\n/.test(this.body.slice(end));
    this.splice(endsLine ? this.body.slice(0, node.offset).trimEnd().length : node.offset, end, '');
    const commaBefore =
      commaAfter === undefined && previous ? this.commaAt(previous.offset + previous.length) : undefined;
    if (commaBefore !== undefined) this.splice(commaBefore, commaBefore + 1, '');
    this.root = this.parse();
    const parent = this.find(path.slice(0, -1)) as Node;
    if (this.isBare(path.slice(0, -1))) this.splice(parent.offset + 1, parent.offset + parent.length - 1, '');
    this.root = this.parse();
  }

  /** An object or list with nothing in it, not even a comment. */
  isBare(path: JsonPath): boolean {
    return /^(\{\s*\}|\[\s*\])$/.test(this.raw(path).text);
  }

  private append(parent: Node, label: string, value: unknown): void {
    const last = parent.children?.at(-1);
    const outer = this.indentAt(parent.offset);
    const indent = last && this.indentAt(last.offset) !== outer ? this.indentAt(last.offset) : outer + this.unit;
    const close = parent.offset + parent.length - 1;
    const at = this.body.slice(0, close).trimEnd().length;
    const trailingComma = last && this.commaAt(last.offset + last.length) !== undefined;
    const member = label + this.render(value, indent) + (trailingComma ? ',' : '');
    if (this.body.slice(at, close).includes('\n')) this.splice(at, at, this.eol + indent + member);
    else if (last) this.splice(at, at, member);
    else this.splice(at, close, this.eol + indent + member + this.eol + outer);
    if (last && !trailingComma) this.splice(last.offset + last.length, last.offset + last.length, ',');
  }

  private get eol(): string {
    return this.body.includes('\r\n') ? '\r\n' : '\n';
  }

  private get unit(): string {
    return this.indentAt(this.root.children?.[0]?.offset ?? 0) || '  ';
  }

  private indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.body.slice(this.body.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
  }

  private render(value: unknown, indent: string): string {
    if (value instanceof RawJson) return value.text;
    return JSON.stringify(value, null, this.unit).replaceAll('\n', this.eol + indent);
  }

  private commaAt(offset: number): number | undefined {
    const [next] = tokens(this.body, offset);
    return next !== undefined && this.body[next] === ',' ? next : undefined;
  }

  private splice(start: number, end: number, text: string): void {
    this.body = this.body.slice(0, start) + text + this.body.slice(end);
  }

  private find(path: JsonPath): Node | undefined {
    let node: Node | undefined = this.root;
    for (const key of path) {
      // Hosts take the last of two equal keys and jsonc-parser the first, so an edit would go where no host looks.
      const twin = node?.type === 'object' && node.children?.filter((entry) => entry.children?.[0]?.value === key)[1];
      if (twin) throw this.error(twin.offset, `the key ${JSON.stringify(key)} stands twice`);
      node = node && findNodeAtLocation(node, [key]);
    }
    return node;
  }

  private container(path: JsonPath, type: 'object' | 'array'): Node | undefined {
    const node = this.find(path);
    if (node && node.type !== type)
      throw this.error(node.offset, `\`${path.join('.')}\` must be ${type === 'array' ? 'a list' : 'an object'}`);
    return node;
  }

  private parse(): Node {
    let depth = 0;
    for (const offset of tokens(this.body, 0)) {
      const first = this.body.charAt(offset);
      depth += Number('{['.includes(first)) - Number('}]'.includes(first));
      if (depth > MAX_DEPTH) throw this.error(offset, `nested deeper than ${MAX_DEPTH} levels`);
    }
    const errors: ParseError[] = [];
    const root = parseTree(this.body, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (root && !first) return root;
    const cause = first
      ? printParseErrorCode(first.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
      : 'empty';
    throw this.error(first?.offset ?? 0, `not valid JSON (${cause})`);
  }

  private error(offset: number, cause: string): WeirError {
    const lines = this.body.slice(0, offset).split('\n');
    const where = `${this.path}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
    return new WeirError('settings.invalid', `${where}: ${cause}`, LEFT_ALONE);
  }
}
