/** Which holdouts are spent. Whoever has seen a holdout's errors can fit the next rule to them. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { packageFile } from '../../package-files.js';
import { readStored, writeStored } from '../stored.js';

const LEDGER_FILE = 'spent.json';
const RUN_MARK_LENGTH = 12;

const ledgerSchema = z.object({
  version: z.literal(1),
  /** The oldest first. */
  scorings: z.array(
    z.object({
      rule: z.string(),
      /** A hash of all that decides an alert. */
      detector: z.string(),
      listed: z.boolean(),
      /** The start of a hash of each run's name, apart by spaces. Names outlast rebuilding and sanitising. */
      runs: z.string(),
    }),
  ),
});

type Scoring = z.output<typeof ledgerSchema>['scorings'][number];

function scoringsIn(folder: string): Scoring[] {
  const path = join(folder, LEDGER_FILE);
  const remedy = 'Restore it. Without it, nothing shows which holdouts are spent.';
  return existsSync(path) ? readStored(path, ledgerSchema, 'ledger', remedy).scorings : [];
}

/** The first other rule whose errors on one of these runs were listed before this detector was scored on that run. */
function spender(scorings: Scoring[], detector: string, marks: string[]): string | undefined {
  const unscored = new Set(marks);
  for (const scoring of scorings) {
    const runs = scoring.runs.split(' ');
    if (scoring.detector === detector) for (const run of runs) unscored.delete(run);
    else if (scoring.listed && runs.some((run) => unscored.has(run))) return scoring.rule;
  }
  return undefined;
}

export interface Attempt {
  rule: string;
  detector: string;
  /** The hash of the rule's steps alone, by which holdouts that others have published know their rule. */
  logic: string;
  /** The hashes of the held-out runs' names. */
  runs: string[];
}

export class Ledger {
  private readonly scorings: Scoring[];

  constructor(private readonly folder: string) {
    this.scorings = scoringsIn(folder);
  }

  /** The rule whose listed errors spent these runs, here or in public. */
  spentBy({ detector, logic, runs }: Attempt): string | undefined {
    const marks = runs.map((run) => run.slice(0, RUN_MARK_LENGTH));
    return (
      spender(scoringsIn(packageFile('bench', 'detection')), logic, marks) ?? spender(this.scorings, detector, marks)
    );
  }

  record({ rule, detector, runs: hashes }: Attempt, listed: boolean): void {
    const runs = hashes.map((run) => run.slice(0, RUN_MARK_LENGTH)).join(' ');
    const isSame = (other: Scoring): boolean => other.detector === detector && other.runs === runs;
    if (this.scorings.some((other) => isSame(other) && (other.listed || !listed))) return;
    this.scorings.push({ rule, detector, listed, runs });
    writeStored(join(this.folder, LEDGER_FILE), { version: 1, scorings: this.scorings });
  }
}
