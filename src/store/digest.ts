import { createHash } from 'node:crypto';

/** 128 bits of SHA-256, in hex. Over UTF-16, since UTF-8 would make all lone surrogates equal. */
export function digest(text: string): string {
  return createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 32);
}
