/** Splits text into JSON records: one per line, or documents that each span many lines. */
import { StringDecoder } from 'node:string_decoder';
import { encodingOf } from '../text/decode.js';

const MAX_RECORD_CHARACTERS = 256 * 1024 * 1024;
const TOO_LARGE = 'the record is larger than 256 MB; write one record per line';

export interface RawRecord {
  source: string;
  line: number;
  text: string;
  value?: unknown;
  /** Why there is no value. */
  broken?: string;
}

/** V8's message can quote the input, which may hold a secret. Only the position is kept. */
function brokenRecord(source: string, line: number, text: string, error: unknown): RawRecord {
  const { message } = error as Error;
  const offset = message.includes('end of JSON') ? text.length : Number(/at position (\d+)/.exec(message)?.[1] ?? -1);
  if (offset < 0) return { source, line, text, broken: 'not valid JSON' };
  const before = text.slice(0, offset).trimEnd().split('\n');
  const fault = offset >= text.trimEnd().length ? 'it is cut off' : `column ${(before.at(-1)?.length ?? 0) + 1}`;
  return { source, line: line + before.length - 1, text, broken: `not valid JSON (${fault})` };
}

function parsed(source: string, line: number, text: string): RawRecord {
  try {
    return { source, line, text, value: JSON.parse(text) };
  } catch (error) {
    // Files that were joined end to end keep their byte order marks.
    return text.startsWith('\uFEFF') ? parsed(source, line, text.trimStart()) : brokenRecord(source, line, text, error);
  }
}

/** Such as `{`, `[{` or `{"messages": [`: how a document that spans lines begins, and a cut-off line rarely ends. */
const OPENS_DOCUMENT = /^[[{](.*[[{,])?$/s;

class Splitter {
  private ready: RawRecord[] = [];
  private line = 0;
  private partial = '';
  private overflowed = false;
  private document: { line: number; lines: string[]; size: number } | undefined;

  constructor(private readonly source: string) {}

  push(text: string): RawRecord[] {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      this.endLine(text.slice(start, end));
      start = end + 1;
    }
    this.overflowed ||= this.partial.length > MAX_RECORD_CHARACTERS;
    this.partial = this.overflowed ? '' : this.partial + text.slice(start);
    return this.ready.splice(0);
  }

  end(): RawRecord[] {
    this.endLine('');
    this.endDocument();
    return this.ready;
  }

  private endLine(rest: string): void {
    const text = this.partial + rest;
    this.partial = '';
    this.line++;
    if (this.overflowed) this.ready.push({ source: this.source, line: this.line, text: '', broken: TOO_LARGE });
    else if (this.document) this.continueDocument(this.document, text);
    else this.begin(text);
    this.overflowed = false;
  }

  private begin(text: string): void {
    if (text.trim() === '') return;
    const record = parsed(this.source, this.line, text);
    if (record.broken && OPENS_DOCUMENT.test(text.trim()))
      this.document = { line: this.line, lines: [text], size: text.length };
    else this.ready.push(record);
  }

  private continueDocument(document: NonNullable<Splitter['document']>, text: string): void {
    const [opening = '', second = text] = document.lines;
    // A whole record right after the opening line means that that line was a broken record of its own.
    if (document.lines.length === 1 && !opening.trimEnd().endsWith('[') && /^\{.*\}\s*$/s.test(text)) {
      this.endDocument();
      this.begin(text);
      return;
    }
    document.size += text.length + 1;
    if (document.size <= MAX_RECORD_CHARACTERS) document.lines.push(text);
    // Where lines are indented, a bracket at the margin closes the document, and another may follow.
    if (/^[\]}]+\s*$/.test(text) && /^\s/.test(second) && opening.trim().length === 1) this.endDocument();
  }

  private endDocument(): void {
    const { document, source } = this;
    if (!document) return;
    this.document = undefined;
    if (document.size > MAX_RECORD_CHARACTERS)
      this.ready.push({ source, line: document.line, text: '', broken: TOO_LARGE });
    else this.ready.push(parsed(source, document.line, document.lines.join('\n')));
  }
}

function decoderFor(head: Uint8Array): (chunk: Buffer) => string {
  const encoding = encodingOf(head);
  if (encoding === 'utf-8') {
    const decoder = new StringDecoder();
    return (chunk) => decoder.write(chunk);
  }
  const decoder = new TextDecoder(encoding);
  return (chunk) => decoder.decode(chunk, { stream: true });
}

/** Batches of records. A failure to read comes last, as a broken record, after all that could be read. */
export async function* recordsOf(source: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<RawRecord[]> {
  const splitter = new Splitter(source);
  let decode: ((chunk: Buffer) => string) | undefined;
  let afterReturn = false;
  const failures: RawRecord[] = [];
  try {
    for await (const chunk of chunks) {
      const isFirst = !decode;
      decode ??= decoderFor(chunk);
      const text = decode(chunk);
      const skip: boolean = (isFirst && text.startsWith('\uFEFF')) || (afterReturn && text.startsWith('\n'));
      const rest = skip ? text.slice(1) : text;
      afterReturn = text.endsWith('\r');
      yield splitter.push(rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const broken = code?.startsWith('Z_')
      ? `the gzip data is damaged or cut off: ${message}`
      : `cannot read: ${message}`;
    failures.push({ source, line: 0, text: '', broken });
  }
  yield [...splitter.end(), ...failures];
}
