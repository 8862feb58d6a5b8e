/** Reads single members of a ZIP file, without loading the rest. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { Decompress } from 'fzstd';

const MAX_MEMBER_BYTES = 256 * 1024 * 1024;
const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const END_RECORD_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const DIRECTORY_ENTRY = 0x02014b50;
const [STORED, DEFLATE, ZSTANDARD] = [0, 8, 93];

interface Member {
  method: number;
  packedSize: number;
  size: number;
  offset: number;
}

/** Stops at `size`, so that a member which lies about its size cannot fill the memory. */
function unpackZstandard(packed: Buffer, size: number): Buffer {
  const unpacked = Buffer.alloc(size);
  let filled = 0;
  new Decompress((chunk) => {
    unpacked.set(chunk, filled);
    filled += chunk.length;
  }).push(packed, true);
  return unpacked.subarray(0, filled);
}

export class ZipFile {
  private readonly members = new Map<string, Member>();
  /** A file descriptor, or the whole archive. */
  private readonly source: number | Uint8Array;
  private readonly length: number;

  constructor(archive: string | Uint8Array) {
    this.source = typeof archive === 'string' ? openSync(archive, 'r') : archive;
    this.length = typeof this.source === 'number' ? fstatSync(this.source).size : this.source.length;
    try {
      this.readDirectory();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  names(): string[] {
    return [...this.members.keys()];
  }

  read(name: string): Buffer | undefined {
    const member = this.members.get(name);
    if (!member) return undefined;
    const { method, packedSize, size, offset } = member;
    if (size > MAX_MEMBER_BYTES) throw new Error('a member is larger than 256 MB');
    const header = this.bytes(offset, 30);
    const packed = this.bytes(offset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28), packedSize);
    if (method === STORED) return packed;
    if (method === DEFLATE) return inflateRawSync(packed, { maxOutputLength: Math.max(size, 1) });
    if (method === ZSTANDARD) return unpackZstandard(packed, size);
    throw new Error(`a member uses compression method ${method}`);
  }

  close(): void {
    if (typeof this.source === 'number') closeSync(this.source);
  }

  private bytes(offset: number, count: number): Buffer {
    if (offset + count > this.length) throw new Error('the archive is cut short');
    if (typeof this.source !== 'number') return Buffer.from(this.source.subarray(offset, offset + count));
    const buffer = Buffer.alloc(count);
    readSync(this.source, buffer, 0, count, offset);
    return buffer;
  }

  private readDirectory(): void {
    const tailLength = Math.min(this.length, END_RECORD_BYTES + LONGEST_COMMENT);
    const tail = this.bytes(this.length - tailLength, tailLength);
    const end = tail.lastIndexOf(END_RECORD);
    if (end < 0 || end + END_RECORD_BYTES > tail.length) throw new Error('it is not a whole ZIP archive');
    const [size, start] = [tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
    if (start === 0xffffffff || size > MAX_MEMBER_BYTES) throw new Error('the archive is larger than 4 GB');
    const directory = this.bytes(start, size);
    for (let at = 0; at < size; ) {
      if (at + 46 > size || directory.readUInt32LE(at) !== DIRECTORY_ENTRY) throw new Error('the archive is damaged');
      const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
      this.members.set(directory.toString('utf8', at + 46, nameEnd), {
        method: directory.readUInt16LE(at + 10),
        packedSize: directory.readUInt32LE(at + 20),
        size: directory.readUInt32LE(at + 24),
        offset: directory.readUInt32LE(at + 42),
      });
      at = nameEnd + directory.readUInt16LE(at + 30) + directory.readUInt16LE(at + 32);
    }
  }
}
