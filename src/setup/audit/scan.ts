/** Files and standard input, scanned for hidden text. Nothing is ever written back. */
import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, WeirError } from '../../core/model/errors.js';
import { cleanRendered, type HiddenFinding, inspectSource } from '../../text/hidden/index.js';
import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { decodeFile, MAX_FILE_BYTES, readRegularFile, walk } from './files.js';

export type Reading = 'rendered' | 'source';

export interface Scan {
  /** `-` for standard input. */
  file: string;
  as: Reading | 'binary';
  findings: HiddenFinding[];
  /** The bytes as they came if nothing was removed, else the cleaned text. */
  output: Buffer | string;
  /** Cleaning changed a text whose bytes were not all valid. */
  lossy: boolean;
}

const RENDERED = /\.(?:html?|xhtml|svg|xml|md|mdc|markdown|txt|eml|log|jsonl?|ndjson|csv|tsv)$/i;

function unreadable(path: string, cause: string): WeirError {
  return new WeirError(
    'scan.unreadable',
    `cannot read ${printable(path)}: ${cause}`,
    'Name text files of up to 32 MB, or folders.',
  );
}

/** The files that the paths name, with folders opened. */
export function filesOf(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    return walk(path).flatMap((entry) => (entry.type === 'link' ? [] : [join(path, entry.path)]));
  });
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new Error('it is larger than 32 MB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function scanFile(file: string, options: { as?: Reading; reveal?: boolean }): Promise<Scan> {
  // `weir scan <(curl ...)` names a pipe.
  const piped = file === '-' || /^\/dev\/(?:stdin|fd\/\d+)$/.test(file);
  let bytes: Buffer;
  try {
    bytes = piped ? await readStream(file === '-' ? process.stdin : createReadStream(file)) : readRegularFile(file);
  } catch (error) {
    throw unreadable(file === '-' ? 'standard input' : file, describeError(error));
  }
  const { text, lossy, binary } = decodeFile(bytes);
  const as = options.as ?? (piped || RENDERED.test(file) ? 'rendered' : binary ? 'binary' : 'source');
  if (as === 'binary') return { file, as, findings: [], output: bytes, lossy: false };
  const result =
    as === 'source' ? { text, findings: inspectSource(text, options) } : await cleanRendered(text, options);
  for (const finding of result.findings) finding.revealed &&= redactSecrets(finding.revealed);
  const changed = result.text !== text;
  return { file, as, findings: result.findings, output: changed ? result.text : bytes, lossy: changed && lossy };
}
