/** `weir hook`: standard input to standard output. Whatever happens, the host gets one valid answer. */
import { WeirError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';
import { decodeText } from '../../text/decode.js';
import type { HookHost } from './host.js';
import { type HookOptions, Responder } from './responder.js';
import { readStdin, writeLine } from './stdio.js';

const MAX_INPUT_BYTES = 64 * 1024 * 1024;
const INPUT_SECONDS = 5;
/** Enough of an oversized input to tell whose it was. */
const OPENING_BYTES = 64 * 1024;
const NEWLINE = 10;

/** The bytes of one event, of which no more than the limit are held. */
class Input {
  private readonly pieces: Buffer[] = [];
  length = 0;

  add(piece: Buffer): void {
    this.length += piece.length;
    if (this.length <= MAX_INPUT_BYTES) this.pieces.push(piece);
  }

  /** PowerShell pipes UTF-16. */
  private get text(): string {
    return decodeText((this.pieces.length === 1 && this.pieces[0]) || Buffer.concat(this.pieces));
  }

  answerWith(responder: Responder, fault?: unknown): Json | Promise<Json | undefined> {
    const oversized = this.length > MAX_INPUT_BYTES;
    if (!oversized && !fault) return responder.respond(this.text);
    const cause = new WeirError('hook.input', "the hook's input is larger than 64 MB", 'Ask the tool for less.');
    return responder.refuse(Buffer.concat(this.pieces, OPENING_BYTES).toString(), fault ?? cause);
  }
}

async function answerOnce(responder: Responder, seconds: number): Promise<void> {
  const input = new Input();
  const fault = await readStdin((piece) => input.add(piece), seconds).catch((error) => error);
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

export async function runHook(options: HookOptions, host: HookHost): Promise<never> {
  const responder = new Responder(options, host);
  // Hosts let a call run when its hook crashes.
  process.on('uncaughtException', (error) => {
    writeLine(responder.refuse('', error));
    process.exit(0);
  });
  if (options.lines) await answerLines(responder);
  else await answerOnce(responder, Math.min(options.deadline ?? INPUT_SECONDS, INPUT_SECONDS));
  process.exit(0);
}
