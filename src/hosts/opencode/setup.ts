/** OpenCode has no hooks that are commands. `init` gives it a plugin, which runs Weir's hook for each event. */
import { readFileSync } from 'node:fs';
import { WeirError } from '../../core/model/errors.js';
import { packageFile } from '../../package-files.js';
import { hookWords, posixLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HostSetup } from '../hooks/host.js';
import { commandWords, type Handler } from '../settings/hook-entries.js';
import type { Plan } from '../settings/plan.js';
import { answering, probe, REWIRE } from '../settings/probe.js';
import { openCode } from './index.js';

const HOOK_LINE = /^const HOOK = (.*);$/m;
const GATES = ['chat.message', 'tool.execute.before'];

/** A whole copy, since OpenCode goes on without a plugin that fails to load, as one would whose import had moved. */
function pluginFor(hook: Handler): string {
  const source = readFileSync(packageFile('plugins', 'opencode', 'weir.js'), 'utf8');
  return source.replace(HOOK_LINE, () => `const HOOK = ${JSON.stringify(hook)};`);
}

function hookIn(plan: Plan, path: string): Handler | undefined {
  try {
    return JSON.parse(HOOK_LINE.exec(plan.read(path) ?? '')?.[1] ?? '');
  } catch {
    return undefined;
  }
}

export const setup: HostSetup = {
  wire(plan, path, launch) {
    if (plan.read(path) !== undefined && !HOOK_LINE.test(plan.read(path) ?? ''))
      throw new WeirError(
        'settings.conflict',
        `${path} is not Weir's plugin`,
        'Nothing was changed. Rename it, then run this again.',
      );
    const words = hookWords(launch, openCode.name);
    const start =
      launch.platform === 'win32' ? { command: words[0], args: words.slice(1) } : { command: posixLine(words) };
    const hook = { ...start, timeout: timeoutSeconds(launch) };
    plan.write(path, pluginFor(hook), ['a plugin for prompts, calls and results', `run: ${words.join(' ')}`]);
  },
  unwire(plan, path) {
    if (HOOK_LINE.test(plan.read(path) ?? '')) plan.write(path, undefined, ["remove Weir's plugin"]);
  },
  async check(plan, path) {
    const handler = hookIn(plan, path);
    if (!handler) return undefined;
    if (/^(?:1|true)$/i.test(process.env.OPENCODE_PURE ?? ''))
      return { status: 'failed', message: 'OPENCODE_PURE switches plugins off. Unset it.' };
    await probe(
      openCode.dialect,
      GATES,
      GATES.map((event) => ({ event, handler })),
      { parts: [] },
    );
    if (plan.read(path) !== pluginFor(handler))
      return { status: 'warning', message: `${path} was edited, or is from another version of Weir. ${REWIRE}` };
    return answering(path, commandWords(handler));
  },
  wiredWords: (plan, path) => commandWords(hookIn(plan, path) ?? {}),
  sandbox: { weir: {} },
};
