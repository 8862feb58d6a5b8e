/** `weir hook`: standard input to standard output. Whatever happens, the host gets one valid answer. */
import { fstatSync, readFileSync, writeSync } from 'node:fs';
import { WeirError } from '../../core/errors.js';
import type { Json } from '../../core/events.js';
import { decodeText } from '../../text/decode.js';
import type { Dialect } from './dialect.js';
import { type HookOptions, Responder } from './responder.js';

const MAX_INPUT_BYTES = 64 * 1024 * 1024;
const INPUT_SECONDS = 5;
/** Enough of an oversized input to tell whose it was. */
const OPENING_BYTES = 64 * 1024;
const NEWLINE = 10;

/** Not `process.stdout`, which takes milliseconds to load and may still hold text when the process exits. */
function writeLine(answer: Json): void {
  const bytes = Buffer.from(`${JSON.stringify(answer)}\n`);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') process.exit(2);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** The bytes of one event, of which no more than the limit are held. */
class Input {
  private readonly pieces: Buffer[] = [];
  length = 0;

  add(piece: Buffer): void {
    this.length += piece.length;
    if (this.length <= MAX_INPUT_BYTES) this.pieces.push(piece);
  }

  answerWith(responder: Responder, fault?: unknown): Json | Promise<Json | undefined> {
    const oversized = this.length > MAX_INPUT_BYTES;
    if (!oversized && !fault) return responder.respond(decodeText(Buffer.concat(this.pieces)));
    const cause = new WeirError('hook.input', "the hook's input is larger than 64 MB", 'Ask the tool for less.');
    return responder.refuse(Buffer.concat(this.pieces, OPENING_BYTES).toString(), fault ?? cause);
  }
}

/** A pipe is read as a stream: a blocking read of one that never ends would outlast the host's patience. */
async function readAll(input: Input, seconds: number): Promise<void> {
  const source = fstatSync(0);
  if (source.isFile() && source.size <= MAX_INPUT_BYTES) return input.add(readFileSync(0));
  await new Promise((resolve, reject) => {
    const cause = `the hook's input did not end within ${seconds} s`;
    setTimeout(
      () => reject(new WeirError('hook.input', cause, 'Send one event, then close the input.')),
      seconds * 1000,
    );
    process.stdin
      .on('data', (piece: Buffer) => input.add(piece))
      .on('end', resolve)
      .on('error', reject);
  });
}

async function answerOnce(responder: Responder, seconds: number): Promise<void> {
  const input = new Input();
  const fault = await readAll(input, seconds).catch((error) => error);
  const answer = await input.answerWith(responder, fault);
  if (answer !== undefined) writeLine(answer);
}

async function answerLines(responder: Responder): Promise<void> {
  let line = new Input();
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      line.add(chunk.subarray(from, end));
      writeLine((await line.answerWith(responder)) ?? {});
      [line, from] = [new Input(), end + 1];
    }
    line.add(chunk.subarray(from));
  }
  if (line.length > 0) writeLine((await line.answerWith(responder)) ?? {});
}

export async function runHook(options: HookOptions, dialect: Dialect): Promise<never> {
  const responder = new Responder(options, dialect);
  // Hosts let a call run when its hook crashes.
  process.on('uncaughtException', (error) => {
    writeLine(responder.refuse('', error));
    process.exit(0);
  });
  if (options.lines) await answerLines(responder);
  else await answerOnce(responder, Math.min(options.deadline ?? INPUT_SECONDS, INPUT_SECONDS));
  process.exit(0);
}
