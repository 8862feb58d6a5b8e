/** Splits text into JSON records: one per line, or documents that each span many lines. */
import split2 from 'split2';
import { encodingOf } from '../text/decode.js';
import { parseJson } from './values.js';

const MAX_RECORD_CHARACTERS = 256 * 1024 * 1024;
const TOO_LARGE = 'the record is larger than 256 MB; write one record per line';
const MAX_RECORDS_IN_A_LINE = 16;

export interface RawRecord {
  source: string;
  line: number;
  text: string;
  value?: unknown;
  /** Why there is no value. */
  broken?: string;
  /** It ends a torn line, so it may be only a part of the torn record. */
  salvaged?: boolean;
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
    // Trimming also drops the byte order marks of files that were joined end to end.
    return { source, line, text, value: parseJson(text.trim()) };
  } catch (error) {
    return brokenRecord(source, line, text.trim(), error);
  }
}

/** Where the object that ends the text begins, found backwards, since what stands before it cannot be parsed. */
function startOfLastObject(text: string): number {
  let [depth, inString] = [0, false];
  for (let at = text.endsWith('}') ? text.length - 1 : -1; at >= 0; at--) {
    if (text[at] === '"') {
      let before = at - 1;
      while (text[before] === '\\') before--;
      if ((at - before) % 2 === 1) inString = !inString;
    } else if (!inString && text[at] === '}') depth++;
    else if (!inString && text[at] === '{' && --depth === 0) return at;
  }
  return -1;
}

/** A writer that dies leaves a row without its line end, and the next row is appended to it. */
function recovered(record: RawRecord, most = MAX_RECORDS_IN_A_LINE): RawRecord[] {
  const { source, line, text, broken } = record;
  const start = broken && most > 0 ? startOfLastObject(text) : -1;
  if (start <= 0) return [record];
  const last = parsed(source, line, text.slice(start));
  if (last.broken) return [record];
  const before = recovered(parsed(source, line, text.slice(0, start)), most - 1);
  return [...before, { ...last, salvaged: before.some((each) => each.broken) }];
}

/** Such as `{`, `[{` or `{"messages": [`: how a document that spans lines begins, and a cut-off line rarely ends. */
const OPENS_DOCUMENT = /^[[{](.*[[{,])?$/s;
const WHOLE_LINE = /^\{.*\}\s*$/s;

/** Makes records of lines. */
class Records {
  ready: RawRecord[] = [];
  private line = 0;
  private hasLineRecords = false;
  private document: { line: number; lines: string[]; size: number } | undefined;

  constructor(private readonly source: string) {}

  add(text: string): void {
    this.line++;
    if (text.length > MAX_RECORD_CHARACTERS) this.tooLarge(this.line);
    else if (this.document) this.continueDocument(this.document, text);
    else this.begin(text);
  }

  endDocument(): void {
    const { document, source } = this;
    if (!document) return;
    this.document = undefined;
    if (document.size > MAX_RECORD_CHARACTERS) return void this.tooLarge(document.line);
    const { line, lines } = document;
    const whole = parsed(source, line, lines.join('\n'));
    if (!whole.broken || !lines.some((text) => WHOLE_LINE.test(text))) return void this.ready.push(whole);
    // It was a torn row that looked like an opening, and the rows after it are records of their own.
    for (const [index, text] of lines.entries())
      if (text.trim() !== '') this.ready.push(...recovered(parsed(source, line + index, text)));
  }

  private tooLarge(line: number): void {
    this.ready.push({ source: this.source, line, text: '', broken: TOO_LARGE });
  }

  private begin(text: string): void {
    if (text.trim() === '') return;
    const record = parsed(this.source, this.line, text);
    this.hasLineRecords ||= !record.broken;
    if (!record.broken) this.ready.push(record);
    else if (OPENS_DOCUMENT.test(text.trim())) this.document = { line: this.line, lines: [text], size: text.length };
    else this.ready.push(...recovered(record));
  }

  private continueDocument(document: NonNullable<Records['document']>, text: string): void {
    const [opening = '', second = text] = document.lines;
    // A whole record right after the opening line means that that line was a broken record of its own.
    const opensList = opening.trim() === '[' || (opening.trimEnd().endsWith('[') && !this.hasLineRecords);
    if (document.lines.length === 1 && !opensList && WHOLE_LINE.test(text)) {
      this.endDocument();
      this.begin(text);
      return;
    }
    document.size += text.length + 1;
    if (document.size <= MAX_RECORD_CHARACTERS) document.lines.push(text);
    // Where lines are indented, a bracket at the margin closes the document, and another may follow.
    if (/^[\]}]+\s*$/.test(text) && /^\s/.test(second) && opening.trim().length === 1) this.endDocument();
  }
}

/** Text in pieces that each hold a line end: split2 searches all of an unfinished line again with every piece. */
async function* piecesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held = '';
  try {
    for await (const chunk of chunks) {
      decoder ??= new TextDecoder(encodingOf(chunk));
      const text = decoder.decode(chunk, { stream: true });
      // A last `\r` waits for the next chunk, which may begin with its `\n`.
      const endsLine = (text.includes('\n') || text.includes('\r')) && !text.endsWith('\r');
      if (endsLine || held.length <= MAX_RECORD_CHARACTERS) held += text;
      if (!endsLine) continue;
      yield held;
      held = '';
    }
  } catch (error) {
    yield `${held}\n`;
    throw error;
  }
  yield `${held}\n`;
}

/** Batches of records. A failure to read comes last, as a broken record, after all that could be read. */
export async function* recordsOf(source: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<RawRecord[]> {
  const records = new Records(source);
  // The mapper returns nothing, so the stream never fills.
  const lines = split2('\n', (line) => records.add(line), { decodeStrings: false });
  const failures: RawRecord[] = [];
  try {
    for await (const piece of piecesOf(chunks)) {
      await new Promise((split) => lines.write(piece.includes('\r') ? piece.replace(/\r\n?/g, '\n') : piece, split));
      yield records.ready.splice(0);
    }
  } catch (error) {
    failures.push({ source, line: 0, text: '', broken: `cannot read: ${(error as Error).message}` });
  }
  records.endDocument();
  yield [...records.ready, ...failures];
}
