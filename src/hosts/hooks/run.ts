/** `weir hook`: standard input to standard output. Whatever happens, the host gets one valid answer. */
import { WeirError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';
import { linesOf, Pieces } from '../../store/lines.js';
import { decodeText } from '../../text/decode.js';
import type { HookHost } from './host.js';
import { type HookOptions, Responder } from './responder.js';
import { readStdin, writeLine } from './stdio.js';

const MAX_INPUT_BYTES = 64 * 1024 * 1024;
const INPUT_SECONDS = 5;
/** Enough of an oversized input to tell whose it was. */
const OPENING_BYTES = 64 * 1024;

function answerTo(responder: Responder, input: Buffer, fault?: unknown): Json | Promise<Json | undefined> {
  // PowerShell pipes UTF-16.
  if (input.length <= MAX_INPUT_BYTES && !fault) return responder.respond(decodeText(input));
  const cause = new WeirError('hook.input', "the hook's input is larger than 64 MB", 'Ask the tool for less.');
  return responder.refuse(input.toString('utf8', 0, OPENING_BYTES), fault ?? cause);
}

async function answerOnce(responder: Responder, seconds: number): Promise<void> {
  const input = new Pieces(MAX_INPUT_BYTES);
  const fault = await readStdin((piece) => input.add(piece), seconds).catch((error) => error);
  const answer = await answerTo(responder, input.take(), fault);
  if (answer !== undefined) writeLine(answer);
}

async function answerLines(responder: Responder): Promise<void> {
  for await (const line of linesOf(process.stdin, MAX_INPUT_BYTES)) writeLine((await answerTo(responder, line)) ?? {});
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
