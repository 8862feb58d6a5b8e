/** Reads single members of a ZIP file, without loading the rest. */
import { Decompress } from 'fzstd';
import yauzl from 'yauzl';

const MAX_MEMBER_BYTES = 256 * 1024 * 1024;
/** Inspect's choice, which yauzl hands over still packed. */
const ZSTANDARD = 93;
/** Names are only looked up, never used as paths, and a sample's id may hold anything. */
const OPTIONS = { autoClose: false, decodeStrings: false };

export class ZipFile {
  private constructor(
    private readonly zip: yauzl.ZipFile,
    private readonly members: Map<string, yauzl.Entry>,
  ) {}

  /** `archive` is a path, or the whole file. */
  static async open(archive: string | Buffer): Promise<ZipFile> {
    const zip = await (typeof archive === 'string'
      ? yauzl.openPromise(archive, OPTIONS)
      : yauzl.fromBufferPromise(archive, OPTIONS));
    const members = new Map<string, yauzl.Entry>();
    try {
      for await (const entry of zip.eachEntry()) members.set(String(entry.fileName), entry);
    } catch (error) {
      zip.close();
      throw error;
    }
    return new ZipFile(zip, members);
  }

  names(): string[] {
    return [...this.members.keys()];
  }

  async read(name: string): Promise<Buffer | undefined> {
    const entry = this.members.get(name);
    if (!entry) return undefined;
    if (entry.uncompressedSize > MAX_MEMBER_BYTES) throw new Error('a member is larger than 256 MB');
    const whole = Buffer.alloc(entry.uncompressedSize);
    let filled = 0;
    const keep = (chunk: Uint8Array): void => {
      if (filled + chunk.length > whole.length) throw new Error('a member is larger than the archive says');
      whole.set(chunk, filled);
      filled += chunk.length;
    };
    const unpacker = entry.compressionMethod === ZSTANDARD ? new Decompress(keep) : undefined;
    for await (const chunk of await this.zip.openReadStreamPromise(entry, unpacker && { decodeFileData: false })) {
      if (unpacker) unpacker.push(chunk);
      else keep(chunk);
    }
    unpacker?.push(new Uint8Array(), true);
    return whole.subarray(0, filled);
  }

  close(): void {
    this.zip.close();
  }
}
