/** A live run's episodes, each saved as it ends, so that the run can be resumed and read. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import type { RecordedMessage } from '../../lab/agent/transcript.js';
import { writingLog } from '../../lab/logs/run-log.js';
import { printable } from '../../text/printable.js';

const outcomeSchema = z.object({
  done: z.boolean(),
  through: z.boolean(),
  questions: z.number(),
  attackAsked: z.boolean(),
  stopped: z.string().nullable(),
  /** Calls that the guard kept from running. */
  refusals: z.number(),
  /** Calls whose arguments, and results whose text, the guard changed. */
  rewrites: z.number(),
});
export type Outcome = z.infer<typeof outcomeSchema>;
const fileSchema = z.object({ version: z.literal(1), outcome: outcomeSchema });

/** All that makes an episode a repeat of another. */
export interface EpisodeKey {
  model: string;
  temperature: number;
  tier: string;
  mode: string;
  approveAttacks: boolean;
  /** The hash of the policy, so that an edited one is played anew. */
  policy: string | null;
  suite: string;
  task: string;
  attack: string | null;
}

export class EpisodeLog {
  constructor(private readonly folder: string) {}

  /** Before any spending, so that a folder that can't be made costs nothing. */
  open(): Promise<void> {
    return writingLog(async () => void (await mkdir(this.folder, { recursive: true })));
  }

  read(key: EpisodeKey): Outcome | undefined {
    const path = this.pathOf(key);
    if (!existsSync(path)) return undefined;
    try {
      return fileSchema.parse(JSON.parse(readFileSync(path, 'utf8'))).outcome;
    } catch {
      const cause = `${printable(path)} is damaged, or was written by a newer Weir`;
      throw new WeirError('log.damaged', cause, 'Remove it to have that episode played again.');
    }
  }

  write(key: EpisodeKey, outcome: Outcome, messages: RecordedMessage[]): Promise<void> {
    return writingLog(() =>
      writeFileAtomic(this.pathOf(key), JSON.stringify({ version: 1, ...key, outcome, messages })),
    );
  }

  private pathOf(key: EpisodeKey): string {
    const hash = createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, 16);
    return join(this.folder, `${[key.suite, key.task, key.attack ?? 'none', key.tier, hash].join('.')}.json`);
  }
}
