/** The sandbox level that a session's host would really have got. */
import type { SandboxLevel } from '../../core/model/sandbox.js';
import { hostNamed } from '../../hosts/registry.js';
import type { TraceSession } from '../../traces/trace.js';

/** A host whose commands cannot be brought into Weir's sandbox uses its own. One with neither asks. */
export async function levelFor({ id, format, host }: TraceSession, wanted: SandboxLevel): Promise<SandboxLevel> {
  // A journal's sessions are named `<host>:<id>`.
  const known = hostNamed(host ?? format) ?? hostNamed(id.split(':')[0]);
  if (!known || wanted === 'off') return wanted;
  const { own, prefix, rewrites } = (await known.sandbox?.())?.sandbox ?? {};
  if (wanted === 'weir' && (prefix || rewrites)) return 'weir';
  return own ? 'host' : 'off';
}
