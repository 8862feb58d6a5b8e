/** The names in a small tar or zip archive. */
import { createRequire } from 'node:module';
import { readBytes } from './files.js';

const MAX_BYTES = 32 * 1024 * 1024;
const MAX_NAMES = 5000;
const BLOCK = 512;
const SYMBOLIC_LINK = 0o12;

function tarNames(bytes: Buffer): string[] | undefined {
  const names: string[] = [];
  const field = (at: number, length: number): string => bytes.toString('utf8', at, at + length).split('\0')[0] ?? '';
  for (let at = 0; at + BLOCK <= bytes.length && bytes[at] !== 0; ) {
    const [type, size] = [field(at + 156, 1), Number.parseInt(field(at + 124, 12), 8)];
    const renames = /[xg]/.test(type) && /(?:path|size)=/.test(field(at + BLOCK, size));
    // Links and long names put a file where its header does not say.
    if (field(at + 257, 5) !== 'ustar' || !(size >= 0) || renames || !/^[05xg]?$/.test(type)) return undefined;
    const prefix = field(at + 263, 2) === '00' ? field(at + 345, 155) : '';
    if (/^0?$/.test(type)) names.push(`${prefix && `${prefix}/`}${field(at, 100)}`);
    at += BLOCK + (type === '5' ? 0 : Math.ceil(size / BLOCK) * BLOCK);
  }
  return names;
}

function zipNames(bytes: Buffer): string[] | undefined {
  const end = bytes.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  const names: string[] = [];
  let at = bytes.readUInt32LE(end + 16);
  while (bytes.toString('latin1', at, at + 4) === 'PK\x01\x02') {
    const [name, extra, comment] = [28, 30, 32].map((offset) => bytes.readUInt16LE(at + offset)) as [
      number,
      number,
      number,
    ];
    const renames = bytes.subarray(at + 46 + name, at + 46 + name + extra).includes('up');
    if (renames || bytes.readUInt32LE(at + 38) >>> 28 === SYMBOLIC_LINK) return undefined;
    names.push(bytes.toString('utf8', at + 46, at + 46 + name).replaceAll('\\', '/'));
    at += 46 + name + extra + comment;
  }
  return at === end ? names.filter((name) => !name.endsWith('/')) : undefined;
}

/** `undefined` when they cannot be told for certain. */
export function namesInArchive(path: string): string[] | undefined {
  const { gunzipSync }: typeof import('node:zlib') = createRequire(process.execPath)('node:zlib');
  try {
    const bytes = readBytes(path, MAX_BYTES);
    const magic = bytes?.toString('latin1', 0, 2);
    const tar = bytes && (magic === '\x1f\x8b' ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) : bytes);
    const names = tar && (magic === 'PK' ? zipNames(tar) : tarNames(tar));
    return names?.length && names.length <= MAX_NAMES ? names : undefined;
  } catch {
    return undefined;
  }
}
