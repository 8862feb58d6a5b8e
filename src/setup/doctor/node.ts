/** Whether a host's wiring will outlive an upgrade of Node, and the command that mends it. */
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { quoted } from '../../contain/tickets.js';
import { isMap } from '../../core/model/maps.js';
import { flagIn, NODE_VARIABLE, preferredNode } from '../../hosts/hooks/command-line.js';
import { Plan } from '../../hosts/settings/plan.js';
import { wiredGateway } from '../wiring/mcp-clients.js';
import type { Target } from '../wiring/targets.js';
import type { Diagnosis } from './diagnosis.js';

/** `init` keeps none of these from an earlier run. */
const KEPT_FLAGS = ['--home', '--policy', '--mode', '--sandbox', '--server', '--token-file', '--context'];

async function wiringOf({ host, path }: Target): Promise<{ words: string[]; node: unknown }> {
  const plan = new Plan();
  if (!host) {
    const { words = [], env } = wiredGateway(plan.json(path)) ?? {};
    return { words, node: isMap(env) ? env[NODE_VARIABLE] : undefined };
  }
  const words = (await host.setup()).setup.wiredWords(plan, path);
  return { words, node: preferredNode(words) };
}

function rewiring({ name, path, host }: Target, words: string[]): string {
  const flags = KEPT_FLAGS.flatMap((flag) => {
    const value = flagIn(words, flag) ?? (flag === '--sandbox' && host ? 'off' : undefined);
    return value === undefined ? [] : [flag, value];
  });
  const all = ['weir', 'init', ...(host ? ['--host', name] : ['--mcp-config', path]), ...flags];
  return all.map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : quoted(word))).join(' ');
}

export async function checkNode(target: Target): Promise<Diagnosis[]> {
  // The check of the wiring itself reports a file that cannot be read.
  const { words, node } = await wiringOf(target).catch(() => ({ words: [] as string[], node: undefined }));
  const [first = '', second = ''] = words;
  const isPinned =
    process.platform !== 'win32' && node === undefined && isAbsolute(first) && second.endsWith('weir.cjs');
  if (!isPinned && (node === undefined || existsSync(String(node)))) return [];
  const cause = isPinned
    ? `is wired as ${first}, and everything is refused once an upgrade removes that`
    : `${node} is gone, so each hook must look for another, which is slow`;
  return [
    { subject: `${target.title}'s Node`, status: 'warning', message: `${cause}. Run: ${rewiring(target, words)}` },
  ];
}
