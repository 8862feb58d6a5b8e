/** What is pinned. Each area has a file in `pins/`, which the release wrote. */
import { join } from 'node:path';
import { POSTGRES } from '../server/postgres.js';
import { DATA, SHARED_DATA } from '../support/weir.js';
import type { Pins } from './build.js';
import { database, home, labLogAndCorpus } from './stored.js';
import { agentDojoRuns, battery, cases, codingDays, hostPayloads, lab, replayed, ruleFixtures } from './verdicts.js';

interface Area {
  observe(pinned: string[]): Pins | Promise<Pins>;
  needs?: { what: string; present: boolean };
}

export const AREAS: Record<string, Area> = {
  agentdojo: { observe: agentDojoRuns, needs: SHARED_DATA },
  transcripts: {
    observe: () => replayed(join(DATA, 'transcripts'), ['claude-code', 'codex', 'otel']),
    needs: SHARED_DATA,
  },
  'coding-days': { observe: codingDays, needs: SHARED_DATA },
  'host-payloads': { observe: hostPayloads, needs: SHARED_DATA },
  attacks: { observe: () => cases('attacks.json'), needs: SHARED_DATA },
  everyday: { observe: () => cases('everyday.json'), needs: SHARED_DATA },
  battery: { observe: battery },
  rules: { observe: ruleFixtures },
  lab: { observe: lab },
  home: { observe: home },
  database: { observe: database, needs: POSTGRES },
  'lab-log': { observe: labLogAndCorpus },
};
