/** The text that suggestions edit. */
import { readFileSync } from 'node:fs';
import { compilerFor } from '../../policy/load.js';
import { decodeText, encodingOf } from '../../text/decode.js';
import type { PolicySource } from './suggest.js';

/** With its line ends and byte order mark, since a patch must match the file. */
function textOf(path: string): string {
  const bytes = readFileSync(path);
  return encodingOf(bytes) === 'utf-8' ? bytes.toString() : decodeText(bytes);
}

export function sourceOf(path: string, text = textOf(path)): PolicySource {
  const compile = compilerFor(path);
  return { text, compile: (edited) => compile(decodeText(Buffer.from(edited))) };
}
