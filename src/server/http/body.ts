import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { constants, gunzip, unzipSync } from 'node:zlib';
import { decodeText } from '../../text/decode.js';
import { printable } from '../../text/printable.js';
import { badRequest, Refusal } from './refusal.js';

const MAX_NESTING = 200;
const EDGE_BYTES = 64 * 1024;
const MEGABYTE = 1024 * 1024;
const UTF8 = new TextDecoder();

export interface Received {
  /** The whole body or, past the limit, its two ends. */
  bytes: Buffer;
  whole: boolean;
}

/**
 * Reads a body, keeping at most `limit` bytes. A larger one is read on and dropped, up to a point,
 * since a client that is still sending when the connection closes never sees the reason.
 */
export function receive(incoming: IncomingMessage, limit: number): Promise<Received> {
  const hopeless = 4 * limit + 16 * MEGABYTE;
  const wait = Number(incoming.headers['content-length']) > hopeless ? 0 : hopeless;
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] = [];
    let size = 0;
    const finish = (): void => {
      const bytes = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
      resolve({ bytes, whole: size <= limit && incoming.complete });
    };
    // A declared size that is never sent must not hold the refusal back.
    if (wait === 0) setTimeout(finish, 100);
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      chunks.push(chunk);
      if (size > limit && chunks.length > 3) chunks = [Buffer.concat(chunks, EDGE_BYTES), ...chunks.slice(-2)];
      if (size <= wait) return;
      incoming.removeAllListeners('data');
      finish();
    });
    incoming.on('end', finish);
    incoming.on('error', () => (size > 0 ? finish() : reject(badRequest('the request was cut off', 'Send it again.'))));
  });
}

function tooLarge(limit: number): Refusal {
  const message = `the body is larger than ${limit / MEGABYTE} MB`;
  return new Refusal(413, 'request.too-large', message, 'Send less, or raise --max-body.', { connection: 'close' });
}

/** The body that was meant: whole, and unpacked within the same limit. */
export async function contentOf(incoming: IncomingMessage, { bytes, whole }: Received, limit: number): Promise<Buffer> {
  if (!whole) throw tooLarge(limit);
  const encoding = incoming.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return bytes;
  if (encoding !== 'gzip') {
    const message = `the encoding "${printable(encoding, 40)}" is not supported`;
    throw new Refusal(415, 'request.encoding', message, 'Use gzip, or none.');
  }
  return promisify(gunzip)(bytes, { maxOutputLength: limit }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit);
    throw badRequest('the body is not valid gzip', 'Send it whole, or leave out Content-Encoding.');
  });
}

/** What can be read of a body that was turned away. Of a packed one, only the opening. */
export function remainsOf(bytes: Buffer): string {
  try {
    return unzipSync(bytes.subarray(0, 1024), { finishFlush: constants.Z_SYNC_FLUSH }).toString();
  } catch {
    return decodeText(bytes);
  }
}

export function parseObject(bytes: Buffer): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    // The parser's message may quote the body, which the model must not be handed back.
    const position = /at position \d+/.exec((error as Error).message)?.[0];
    const fault = bytes.length === 0 ? 'is empty' : `is not valid JSON${position ? ` (${position})` : ''}`;
    throw badRequest(`the body ${fault}`, 'Send one JSON object, in UTF-8.');
  }
  if (!value || typeof value !== 'object' || Array.isArray(value)) throw badRequest('the body is not a JSON object');
  if (isNestedPast(value, MAX_NESTING))
    throw badRequest(`the body is nested more than ${MAX_NESTING} levels deep`, 'Send deep content as text.');
  return value as Record<string, unknown>;
}

function isNestedPast(value: unknown, levels: number): boolean {
  if (!value || typeof value !== 'object') return false;
  return levels === 0 || Object.values(value).some((inner) => isNestedPast(inner, levels - 1));
}
