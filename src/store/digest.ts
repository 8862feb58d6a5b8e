import { createHash } from 'node:crypto';

/** The hook loads node:crypto on first use, which takes about 5 ms: longer than hashing this many characters without it. */
let charactersLeft = 4096;

/** The first 32 bits of the fractions of the square and cube roots of the first primes. */
const START = new Int32Array(8);
const ROUND = new Int32Array(64);
for (let found = 0, candidate = 2; found < 64; candidate++) {
  let divisor = 2;
  while (divisor * divisor <= candidate && candidate % divisor !== 0) divisor++;
  if (divisor * divisor <= candidate) continue;
  if (found < 8) START[found] = (Math.sqrt(candidate) % 1) * 2 ** 32;
  ROUND[found++] = (Math.cbrt(candidate) % 1) * 2 ** 32;
}

function compress(state: Int32Array, block: DataView, at: number): void {
  const words = new Int32Array(64);
  let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = state;
  for (let round = 0; round < 64; round++) {
    if (round < 16) words[round] = block.getInt32(at + round * 4);
    else {
      const x = words[round - 15] as number;
      const y = words[round - 2] as number;
      const mixed = ((x >>> 7) | (x << 25)) ^ ((x >>> 18) | (x << 14)) ^ (x >>> 3);
      const more = ((y >>> 17) | (y << 15)) ^ ((y >>> 19) | (y << 13)) ^ (y >>> 10);
      words[round] = (words[round - 16] as number) + mixed + (words[round - 7] as number) + more;
    }
    const ofE = ((e >>> 6) | (e << 26)) ^ ((e >>> 11) | (e << 21)) ^ ((e >>> 25) | (e << 7));
    const ofA = ((a >>> 2) | (a << 30)) ^ ((a >>> 13) | (a << 19)) ^ ((a >>> 22) | (a << 10));
    const first = (h + ofE + ((e & f) ^ (~e & g)) + (ROUND[round] as number) + (words[round] as number)) | 0;
    const second = (ofA + ((a & b) ^ (a & c) ^ (b & c))) | 0;
    h = g;
    g = f;
    f = e;
    e = (d + first) | 0;
    d = c;
    c = b;
    b = a;
    a = (first + second) | 0;
  }
  state.set([a, b, c, d, e, f, g, h].map((word, index) => word + (state[index] as number)));
}

export function plainDigest(text: string): string {
  // Not a Buffer, whose methods each hook would first have to compile.
  const padded = new DataView(new ArrayBuffer(Math.ceil((text.length * 2 + 9) / 64) * 64));
  for (let at = 0; at < text.length; at++) padded.setUint16(at * 2, text.charCodeAt(at), true);
  padded.setUint8(text.length * 2, 0x80);
  padded.setUint32(padded.byteLength - 4, text.length * 16);
  const state = START.slice();
  for (let at = 0; at < padded.byteLength; at += 64) compress(state, padded, at);
  return Array.from(state.subarray(0, 4), (word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

function freshDigest(text: string): string {
  charactersLeft -= text.length + 32;
  if (charactersLeft > 0) return plainDigest(text);
  return createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 32);
}

/** Each event names its session and a few keys again, and hashing costs more than the rest of a look-up. */
const RECENT = { digests: 512, characters: 200 };
const recent = new Map<string, string>();

/** 128 bits of SHA-256, in hex. Over UTF-16, since UTF-8 would make all lone surrogates equal. */
export function digest(text: string): string {
  if (text.length > RECENT.characters) return freshDigest(text);
  if (recent.size >= RECENT.digests) recent.clear();
  const hash = recent.get(text) ?? freshDigest(text);
  recent.set(text, hash);
  return hash;
}
