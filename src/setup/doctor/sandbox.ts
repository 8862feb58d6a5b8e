/** Checks the sandbox that a host is wired with. Weir's own is tested live. */
import { forgetSelfTest, testedBubblewrap } from '../../contain/tested.js';
import { describeError } from '../../core/model/errors.js';
import { levelIn } from '../../hosts/hooks/command-line.js';
import type { Checked, HostSetup } from '../../hosts/hooks/host.js';
import { Plan } from '../../hosts/settings/plan.js';
import type { Target } from '../wiring/targets.js';
import type { Diagnosis } from './diagnosis.js';

async function checkLevel(setup: HostSetup, path: string, home: string): Promise<Checked | undefined> {
  const plan = new Plan();
  const level = levelIn(setup.wiredWords(plan, path));
  if (level === 'off')
    return { status: 'ok', message: 'is off, so opaque commands ask. `weir init` says what would work here.' };
  if (level === 'host') return setup.sandbox?.own?.check(plan, path, home);
  forgetSelfTest(home);
  const { bubblewrap, fault } = await testedBubblewrap(home);
  if (!bubblewrap) return { status: 'failed', message: fault };
  const caches = bubblewrap.overlays ? '' : '. Without overlays (bubblewrap 0.11), caches are read-only or empty';
  return (
    setup.sandbox?.weir?.check?.(plan, path, home) ?? {
      status: 'ok',
      message: `Weir's own passed its self-test, with ${bubblewrap.program}${caches}`,
    }
  );
}

export async function checkSandbox({ title, path, host }: Target, home: string): Promise<Diagnosis[]> {
  const subject = `${title}'s sandbox`;
  try {
    const checked = host && (await checkLevel((await host.setup()).setup, path, home));
    const asks = checked?.status === 'failed' ? ' Until then, opaque commands ask.' : '';
    return checked ? [{ subject, status: checked.status, message: checked.message + asks }] : [];
  } catch (error) {
    return [{ subject, status: 'failed', message: describeError(error) }];
  }
}
