import type { Command } from 'commander';
import { EventLines, MAX_LINE_BYTES } from '../event-lines.js';
import type { SharedOptions } from '../options.js';

const NEWLINE = 10;

/** Of a line past the limit, only the opening is held. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let [held, size]: [Buffer[], number] = [[], 0];
  for await (let rest of input) {
    while (rest.length > 0) {
      const piece = rest.subarray(0, rest.indexOf(NEWLINE) + 1 || rest.length);
      rest = rest.subarray(piece.length);
      if (size <= MAX_LINE_BYTES) held.push(piece);
      size += piece.length;
      if (piece.at(-1) !== NEWLINE) continue;
      yield Buffer.concat(held);
      [held, size] = [[], 0];
    }
  }
  if (size > 0) yield Buffer.concat(held);
}

export function define(command: Command): void {
  command.action(async (options: SharedOptions) => {
    const lines = new EventLines(options);
    for await (const line of linesOf(process.stdin))
      process.stdout.write(`${JSON.stringify(await lines.answer(line))}\n`);
  });
}
