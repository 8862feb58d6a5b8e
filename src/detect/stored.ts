/** The JSON files that Weir writes for itself: manifests, ledgers and results. */
import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import type * as z from 'zod';
import { WeirError } from '../core/model/errors.js';
import { decodeText } from '../text/decode.js';

export function readStored<T>(path: string, schema: z.ZodType<T>, kind: string, remedy: string): T {
  let cause: string;
  try {
    const parsed = schema.safeParse(JSON.parse(decodeText(readFileSync(path))));
    if (parsed.success) return parsed.data;
    cause = `\`${parsed.error.issues[0]?.path.join('.')}\` is not as this version of Weir writes it`;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    cause = code === 'ENOENT' ? 'there is no such file' : code ? message : 'it is not valid JSON';
  }
  throw new WeirError('stored.unreadable', `cannot read the ${kind} ${path}: ${cause}`, remedy);
}

/** A failure leaves the earlier file whole. */
export function writeStored(path: string, value: unknown): void {
  try {
    writeFileAtomic.sync(path, `${JSON.stringify(value, null, 2)}\n`);
  } catch (error) {
    const message = `cannot write ${path}: ${(error as NodeJS.ErrnoException).code}`;
    throw new WeirError('stored.unwritable', message, 'Check that its folder exists and can be written to.');
  }
}
