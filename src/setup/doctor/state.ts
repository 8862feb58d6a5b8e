/** Checks the policy and the state, and repairs the state. */
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../../core/model/errors.js';
import { createGuard } from '../../guard/guard.js';
import { DEFAULT_PACK } from '../../guard/home.js';
import { loadPolicy } from '../../policy/load.js';
import { warningsOf } from '../../policy/warnings.js';
import { FileStore } from '../../store/files/file-store.js';
import { checkCaches } from './caches.js';
import type { Diagnosis } from './diagnosis.js';

const FOR_OTHERS = 0o077;

export function checkPolicy(name: string): Diagnosis[] {
  const subject = 'policy';
  try {
    const policy = loadPolicy(name);
    const warnings = [
      ...(policy.mode === 'observe' ? ['its mode is observe, which stops nothing'] : []),
      ...warningsOf(policy),
    ];
    return [
      { subject, status: 'ok', message: `${name} is valid (${policy.mode})` },
      ...warnings.map((message): Diagnosis => ({ subject, status: 'warning', message })),
    ];
  } catch (error) {
    return [{ subject, status: 'failed', message: describeError(error) }];
  }
}

/** Where the built-in pack applies, a policy that lies in the home may have been meant instead. */
export function checkUnusedPolicies(home: string, inForce: string[]): Diagnosis[] {
  const names = inForce.includes(DEFAULT_PACK) && existsSync(`${home}/.`) ? readdirSync(home) : [];
  return names
    .filter((name) => /polic.*\.ya?ml$/i.test(name) && !inForce.includes(join(home, name)))
    .map((name) => ({
      subject: 'policy',
      status: 'warning',
      message: `${join(home, name)} is read only where --policy names it. The home's own is policy.yaml`,
    }));
}

function checkPermissions(home: string, repair: boolean): Diagnosis[] {
  const folders = process.platform === 'win32' ? [] : ['sessions', 'shared', 'cache'].map((name) => join(home, name));
  return folders.flatMap((folder): Diagnosis[] => {
    if (!((statSync(folder, { throwIfNoEntry: false })?.mode ?? 0) & FOR_OTHERS)) return [];
    if (repair) chmodSync(folder, 0o700);
    return [{ subject: 'state', status: repair ? 'repaired' : 'failed', message: `${folder} was open to other users` }];
  });
}

async function checkStore(home: string, repair: boolean): Promise<Diagnosis[]> {
  const store = new FileStore(home);
  await store.transactShared(async (shared) => shared('upkeep').set('checked', Date.now()));
  const damage = await store.check({ repair });
  const sessions = damage.flatMap(({ session }) => session ?? []);
  // Any event mends a session. The user's own policy may be what is broken.
  const guard = repair && sessions.length > 0 ? await createGuard({ policy: DEFAULT_PACK, store }) : undefined;
  for (const session of sessions) await guard?.answer({ session, text: '' });
  return damage.map(({ path, session }): Diagnosis => {
    const what = `${session === undefined ? path : `the session ${session}`} was damaged`;
    if (!repair) return { subject: 'state', status: 'failed', message: `${what}. Run this without --no-repair.` };
    const now = path.startsWith(join(home, 'shared'))
      ? 'It is set aside.'
      : 'It now counts as exposed, and keeps what is left of its journal.';
    return { subject: 'state', status: 'repaired', message: `${what}. ${now}` };
  });
}

export async function checkState(home: string, repair: boolean): Promise<Diagnosis[]> {
  try {
    const found = [
      ...checkPermissions(home, repair),
      ...checkCaches(home, repair),
      ...(await checkStore(home, repair)),
    ];
    return found.length > 0 ? found : [{ subject: 'state', status: 'ok', message: `${home} is whole and writable` }];
  } catch (error) {
    return [{ subject: 'state', status: 'failed', message: describeError(error) }];
  }
}
