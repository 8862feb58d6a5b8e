import { setTimeout as sleep } from 'node:timers/promises';
import { roomIn } from './backpressure.js';
import { Downstream } from './downstream.js';
import { stringifyExact } from './exact-json.js';
import { readFrames } from './lines.js';
import {
  type Client,
  type Frame,
  failure,
  fields,
  INVALID_REQUEST,
  isId,
  MAX_MESSAGE_SIZE,
  MAX_UNREAD_BYTES,
  PARSE_ERROR,
  replyFrame,
  type Server,
} from './messages.js';

/** How long requests that came before the end of input may still take. */
const DRAIN_MS = 5000;

/** Serves one client on standard input and output, until its input ends or `stop` resolves. */
export async function serveStdio(open: (client: Client) => Server, stop: Promise<unknown>): Promise<void> {
  const { stdin, stdout } = process;
  const write = (frame: Frame): void => {
    stdout.write(`${stringifyExact(frame)}\n`);
    // Weir's own answers come from no server that could be held back.
    if (stdout.writableLength <= MAX_UNREAD_BYTES || stdin.isPaused()) return;
    stdin.pause();
    void roomIn(stdout)?.then(() => stdin.resume());
  };
  const client = new Downstream(write, () => roomIn(stdout));
  const server = open(client);
  readFrames(stdin, {
    frame: (frame) => client.receive(frame, server),
    junk(_line, value) {
      const { id } = fields(value);
      const reply =
        value === undefined
          ? failure(PARSE_ERROR, 'the line is not JSON. Send one JSON-RPC message a line.')
          : failure(INVALID_REQUEST, 'the line is not a JSON-RPC message. Send one a line, and no batches.');
      write(replyFrame(isId(id) ? id : null, reply));
    },
    oversized: () =>
      write(replyFrame(null, failure(INVALID_REQUEST, `the message is larger than ${MAX_MESSAGE_SIZE}.`))),
  });
  const ended = new Promise((resolve) => stdin.once('end', resolve).once('error', resolve));
  await Promise.race([stop, ended.then(() => Promise.race([client.drain(), sleep(DRAIN_MS)]))]);
  await server.close();
  await Promise.race([new Promise((resolve) => stdout.write('', resolve)), stop.then(() => sleep(DRAIN_MS))]);
}
