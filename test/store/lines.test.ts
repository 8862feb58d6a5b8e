import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { linesOf } from '../../src/store/lines.js';

async function split(text: string, size: number, limit = 100): Promise<string[]> {
  const bytes = Buffer.from(text);
  const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  const lines = [];
  for await (const line of linesOf(Readable.from(pieces), limit)) lines.push(line.toString());
  return lines;
}

it.each([1, 2, 3, 100])('gives the same lines from pieces of %i bytes', async (size) => {
  expect(await split('né\r\n\ntwo\nlast', size)).toEqual(['né\r', '', 'two', 'last']);
  expect(await split('one\n', size)).toEqual(['one']);
  expect(await split('', size)).toEqual([]);
});

it('gives a line past the limit once, cut but still too long, and goes on', async () => {
  const long = 'x'.repeat(1000);
  expect(await split(`1234\n${long}\nnext\n${long}`, 1, 4)).toEqual(['1234', 'xxxxx', 'next', 'xxxxx']);
});
