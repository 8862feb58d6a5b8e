import { readFileSync, statSync } from 'node:fs';
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type YAMLMap,
} from 'yaml';
import type * as z from 'zod';
import { WeirError } from '../core/model/errors.js';
import { decodeText } from '../text/decode.js';
import { printable } from '../text/printable.js';
import { closest } from '../text/suggest.js';
import { type Fault, garbledValues, hasStraySpace, keepDigits, plainlySpaced, unwrapped } from './as-saved.js';

const MAX_FILE_BYTES = 4 * 1024 * 1024;
const MAX_PROBLEMS = 20;

export type DataPath = readonly PropertyKey[];
export interface Problem {
  path: DataPath;
  message: string;
}

/** A parsed YAML (or JSON) file that still knows where each value stood, so that errors can point at it. */
export class YamlFile {
  readonly data: unknown;
  private readonly document: Document;
  private lines = new LineCounter();
  /** A file may have thousands of tools, and each is located. */
  private readonly pairs = new Map<YAMLMap, Map<string, Pair>>();

  /** `kind` names the file in errors: `policy`, `rule`, `case`. */
  constructor(
    readonly name: string,
    saved: string,
    readonly kind: string,
  ) {
    let text = unwrapped(saved);
    this.document = this.compose(text);
    // Only where the file needs it: inside a quoted value, such a space may be meant.
    if (this.document.errors.length > 0 || hasStraySpace(this.document)) {
      text = plainlySpaced(text);
      this.document = this.compose(text);
    }
    const faults = [...this.document.errors, ...this.document.warnings].slice(0, MAX_PROBLEMS);
    const fence = text.search(/^```/m);
    if (faults.length > 0 && fence >= 0)
      throw this.refusal([{ offset: fence, message: 'this is a Markdown fence: keep only the YAML inside it' }]);
    const second = faults.find(({ code }) => code === 'MULTIPLE_DOCS');
    if (second)
      throw this.refusal([{ offset: second.pos[0], message: 'a second document begins here: remove the `---`' }]);
    if (faults.length > 0) {
      const remedy = 'Check the indentation (spaces, not tabs), and quote values that begin with * @ { or hold ": ".';
      throw this.refusal(
        faults.map(({ pos, message }) => ({ offset: pos[0], message })),
        remedy,
      );
    }
    const garbled = garbledValues(this.document, text);
    if (garbled.length > 0) throw this.refusal(garbled);
    keepDigits(this.document);
    try {
      this.data = this.document.toJS({ maxAliasCount: 2000 });
    } catch (error) {
      const remedy = 'Quote values that begin with *, and define each anchor before its alias.';
      throw new WeirError(`${kind}.invalid`, `${this.aliasPosition(text, error)}: ${(error as Error).message}`, remedy);
    }
  }

  static read(path: string, kind: string, name = path): YamlFile {
    let bytes: Buffer;
    try {
      const file = statSync(path);
      // Reading a pipe could outlast a hook's deadline.
      if (!file.isFile()) throw new Error('it is not a file');
      if (file.size > MAX_FILE_BYTES) throw new Error('it is larger than 4 MB');
      bytes = readFileSync(path);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const cause = code === 'ENOENT' ? 'there is no such file' : message;
      throw new WeirError(
        `${kind}.unreadable`,
        `cannot read the ${kind} ${path}: ${cause}`,
        'Check the path and its permissions.',
      );
    }
    return new YamlFile(name, decodeText(bytes), kind);
  }

  /** `file:line:column` of the key or item at `path`, or of its nearest ancestor that exists. */
  locate(path: DataPath): string {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node) ? this.pairsOf(node).get(String(step)) : undefined;
      const mark: unknown = isSeq(node) ? node.items[Number(step)] : pair?.key;
      if (!isNode(mark)) break;
      offset = mark.range?.[0] ?? offset;
      node = pair ? pair.value : mark;
    }
    return this.position(offset);
  }

  /** The data as `schema` reads it. Throws with every problem's position and likely fix. */
  parse<T>(schema: z.ZodType<T>): T {
    const parsed = schema.safeParse(this.data, { reportInput: true, error: describeUnknownKeys });
    if (parsed.success) return parsed.data;
    throw this.error(parsed.error.issues.flatMap((issue) => problemsOf(issue, [])));
  }

  error(problems: Problem[]): WeirError {
    const lines = problems
      .slice(0, MAX_PROBLEMS)
      .map(({ path, message }) => `${this.locate(path)}: ${printable(message, 400)}`);
    return new WeirError(`${this.kind}.invalid`, lines.join('\n'), `Mend the ${this.kind} and try again.`);
  }

  private compose(text: string): Document {
    this.lines = new LineCounter();
    return parseDocument(text, { lineCounter: this.lines, prettyErrors: false, merge: true });
  }

  private refusal(faults: Fault[], remedy = `Mend the ${this.kind} and try again.`): WeirError {
    const lines = faults
      .slice(0, MAX_PROBLEMS)
      .map(({ offset, message }) => `${this.position(offset)}: ${printable(message, 200)}`);
    return new WeirError(`${this.kind}.invalid`, lines.join('\n'), remedy);
  }

  private pairsOf(map: YAMLMap): Map<string, Pair> {
    const pairs =
      this.pairs.get(map) ?? new Map(map.items.map((pair) => [isScalar(pair.key) ? String(pair.key.value) : '', pair]));
    this.pairs.set(map, pairs);
    return pairs;
  }

  private position(offset: number): string {
    const { line, col } = this.lines.linePos(offset);
    return `${this.name}:${Math.max(line, 1)}:${Math.max(col, 1)}`;
  }

  private aliasPosition(text: string, error: unknown): string {
    const alias = /: (\S+)$/.exec((error as Error).message)?.[1];
    return this.position(Math.max(0, text.indexOf(`*${alias}`)));
  }
}

/** Only an error map sees the schema, so it passes the valid keys on in the message. */
function describeUnknownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  return Object.keys((issue.inst as { shape?: object } | undefined)?.shape ?? {}).join(', ');
}

function didYouMean(word: unknown, choices: string[]): string {
  const near = closest(String(word), choices);
  return near ? `did you mean \`${near}\`?` : `use one of: ${choices.join(', ')}`;
}

function problemsOf(issue: z.core.$ZodIssue, parent: DataPath): Problem[] {
  const path = [...parent, ...issue.path];
  const key = path.findLast((step) => typeof step === 'string');
  const subject = key === undefined ? 'the file' : `\`${key}\``;
  if (issue.code === 'unrecognized_keys') {
    const valid = issue.message.split(', ');
    return issue.keys.map((unknown) => ({
      path: [...path, unknown],
      message: `unknown key \`${unknown}\`: ${didYouMean(unknown, valid)}`,
    }));
  }
  if (issue.code === 'invalid_union') {
    // The branch that has the right type is the one that the author meant.
    const meant =
      issue.errors.find((branch) => !branch.some((inner) => isWrongType(inner, issue.input))) ?? issue.errors[0];
    if (meant) return meant.flatMap((inner) => problemsOf(inner, path));
  }
  if (issue.code === 'invalid_key')
    return issue.issues.map(({ message }) => ({ path, message: `${subject}: ${message}` }));
  if (issue.code === 'invalid_value') {
    const values = issue.values.map(String);
    if (issue.input === undefined)
      return [{ path, message: `${subject} is missing: add it, with ${values.join(' or ')}` }];
    if (values.includes(String(issue.input)) && typeof issue.input === 'string')
      return [{ path, message: `${subject} cannot be text: write ${issue.input} without quotes` }];
    return [
      { path, message: `${subject} cannot be ${JSON.stringify(issue.input)}: ${didYouMean(issue.input, values)}` },
    ];
  }
  if (issue.code === 'invalid_type') {
    const names: Record<string, string> = {
      array: 'a list, such as [a, b]',
      object: 'a map of keys',
      record: 'a map of keys',
      string: 'text (quote it)',
    };
    const hint = issue.expected === 'number' && typeof issue.input === 'string' ? ', with no quotes or units' : '';
    const wanted = names[issue.expected] ?? `a ${issue.expected}${hint}`;
    return [
      {
        path,
        message: issue.input === undefined ? `${subject} is missing: add ${wanted}` : `${subject} must be ${wanted}`,
      },
    ];
  }
  return [{ path, message: `${subject}: ${issue.message}` }];
}

function isWrongType(issue: z.core.$ZodIssue, input: unknown): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_value') return !issue.values.some((value) => typeof value === typeof input);
  if (issue.code === 'invalid_union')
    return issue.errors.length > 0 && issue.errors.every((branch) => branch.some((inner) => isWrongType(inner, input)));
  return issue.code === 'invalid_type';
}
