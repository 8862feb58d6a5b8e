// Not split2 or readline: the journal is read synchronously, and neither gives the opening of a line past a limit.
const NEWLINE = 10;

/** Bytes that come in pieces. Once they pass `limit` the rest is dropped, so what is taken is cut but still too long. */
export class Pieces {
  private held: Buffer[] = [];
  private size = 0;

  constructor(private readonly limit = Infinity) {}

  add(piece: Buffer): void {
    if (this.size <= this.limit) this.held.push(piece);
    this.size += piece.length;
  }

  take(): Buffer {
    const { held } = this;
    [this.held, this.size] = [[], 0];
    return (held.length === 1 && held[0]) || Buffer.concat(held);
  }

  /** The lines that `piece` ends, without their line feeds. What follows the last is held. */
  *lines(piece: Buffer): Generator<Buffer> {
    let from = 0;
    for (let end = piece.indexOf(NEWLINE); end >= 0; end = piece.indexOf(NEWLINE, from)) {
      this.add(piece.subarray(from, end));
      yield this.take();
      from = end + 1;
    }
    this.add(piece.subarray(from));
  }
}

/** Every line of a stream, also an empty or unfinished one. */
export async function* linesOf(input: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Buffer> {
  const pieces = new Pieces(limit);
  for await (const piece of input) yield* pieces.lines(piece);
  const last = pieces.take();
  if (last.length > 0) yield last;
}
