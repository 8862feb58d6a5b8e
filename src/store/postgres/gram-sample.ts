import { gramsOf } from '../search/text.js';
import type { Database } from './database.js';

const PIECES = 200;
const LASTS_MS = { partial: 5000, full: 300_000 };
const MAX_GRAMS = 12;
/** Grams are added until this share of the pieces would have them all by chance. Neighbours go together, so it is tiny. */
const NARROW = 1e-10;

/**
 * Chooses the grams by which to look a text up. For a common one PostgreSQL reads a list that grows with the database
 * and rules little out. Any choice finds the same, so a rough sample will do.
 */
export class GramSample {
  private counts = new Map<number, number>();
  private pieces = 0;
  private takenAt = 0;

  constructor(private readonly database: Database) {}

  async rarestOf(text: string): Promise<number[]> {
    if (Date.now() - this.takenAt > LASTS_MS[this.pieces < PIECES ? 'partial' : 'full']) await this.take();
    const shareOf = (gram: number): number => ((this.counts.get(gram) ?? 0) + 0.5) / (this.pieces + 1);
    const chosen: number[] = [];
    let left = 1;
    for (const gram of gramsOf(text).sort((a, b) => shareOf(a) - shareOf(b))) {
      if (left < NARROW || chosen.length === MAX_GRAMS || shareOf(gram) > (left < 1e-3 ? 0.3 : 0.9)) break;
      chosen.push(gram);
      left *= shareOf(gram);
    }
    return chosen;
  }

  /** Items' ids are digests, so the first are as good as any. */
  private async take(): Promise<void> {
    const rows = await this.database.query<{ text: Buffer }>(
      `select distinct on (item) text from weir_pieces order by item limit ${PIECES}`,
    );
    const counts = new Map<number, number>();
    for (const { text } of rows)
      for (const gram of gramsOf(text.toString())) counts.set(gram, (counts.get(gram) ?? 0) + 1);
    Object.assign(this, { counts, pieces: rows.length, takenAt: Date.now() });
  }
}
