/** Checks each host's wiring, by running what it would run. */
import { existsSync } from 'node:fs';
import { describeError } from '../../core/model/errors.js';
import type { Checked } from '../../hosts/hooks/host.js';
import type { JsonFile } from '../../hosts/settings/json-file.js';
import { Plan } from '../../hosts/settings/plan.js';
import { runWired } from '../../hosts/settings/probe.js';
import { unguardedServers, wiredGateway } from '../wiring/mcp-clients.js';
import type { Target } from '../wiring/targets.js';
import type { Diagnosis } from './diagnosis.js';

function checkClient(file: JsonFile): Checked | undefined {
  const gateway = wiredGateway(file);
  if (!gateway) return undefined;
  runWired({ command: gateway.words[0], args: [gateway.words[1], '--version'], env: gateway.env }, '');
  if (!existsSync(gateway.store)) {
    const message = `its servers' file ${gateway.store} is gone. Run \`weir uninstall\`, and add them again.`;
    return { status: 'failed', message };
  }
  const others = unguardedServers(file);
  return others.length > 0
    ? { status: 'warning', message: `reaches ${others.join(', ')} without Weir` }
    : { status: 'ok', message: `has its servers behind the gateway, in ${file.path}` };
}

/** `expected`: `weir init` wired it, or the user named it. */
export async function checkTarget({ name, title, path, host }: Target, expected: boolean): Promise<Diagnosis> {
  const plan = new Plan();
  try {
    const checked = host ? await (await host.setup()).setup.check(plan, path) : checkClient(plan.json(path));
    const message = `is not wired. Run \`weir init --host ${name}\`.`;
    if (checked?.status === 'ok' && host?.fromDocs) checked.message += '. Weir follows its documentation, untested';
    return { subject: title, ...(checked ?? { status: expected ? 'failed' : 'warning', message }) };
  } catch (error) {
    return { subject: title, status: 'failed', message: describeError(error) };
  }
}
