/** What `weir init` wired, so that `uninstall` finds it again and `doctor` can tell when it has gone. */
import { join } from 'node:path';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import type { Plan } from '../../hosts/settings/plan.js';

const VERSION = 1;

const recordSchema = z.object({
  version: z.literal(VERSION),
  /** `undo`: what the host's set-up needs in order to take its sandbox settings out again. */
  targets: z.array(z.object({ name: z.string(), path: z.string(), undo: z.json().optional() })),
  /** Files that did not exist before, and so go again once they are empty. */
  created: z.array(z.string()),
});
export type WiringRecord = z.infer<typeof recordSchema>;

function recordPath(home: string): string {
  return join(home, 'wiring.json');
}

function parseLoosely(text: string): { version?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A damaged record counts as none: the hosts' own files say what is wired. */
export function readRecord(plan: Plan, home: string): WiringRecord {
  const stored = parseLoosely(plan.read(recordPath(home)) ?? '');
  if (typeof stored?.version === 'number' && stored.version > VERSION)
    throw new WeirError('wiring.version', `${recordPath(home)} was written by a newer Weir`, 'Upgrade Weir.');
  return recordSchema.safeParse(stored).data ?? { version: VERSION, targets: [], created: [] };
}

export function writeRecord(plan: Plan, home: string, record: WiringRecord): void {
  const text = record.targets.length > 0 ? `${JSON.stringify(record, null, 2)}\n` : undefined;
  plan.write(recordPath(home), text, ["Weir's own list of what is wired"]);
}
