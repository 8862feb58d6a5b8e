/** Hardens Claude Code's own sandbox, or wires Weir's in through the shell prefix. */
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { nodeStarter } from '../hooks/command-line.js';
import { type SandboxSetup, UNWIRED } from '../hooks/host.js';
import { type JsonEdit, JsonEdits, undoEdits } from '../settings/json-edits.js';
import { findProgram, thisMachine } from '../settings/machine.js';
import { type Layer, layersOf, valuesAt } from './layers.js';
import { IDLE_PREFIX, PREFIX_VARIABLE, prefixPath, prefixScript } from './prefix.js';
import { reachableHosts, skipsHostList } from './reach.js';
import { faultOfSettings, isEnabled } from './sandbox.js';

const PREFIX = ['env', PREFIX_VARIABLE];

function isOurs(prefix: unknown): prefix is string {
  return typeof prefix === 'string' && prefix.endsWith(prefixPath('/'));
}

function layersHere(path: string): Layer[] {
  return layersOf(path, process.cwd(), process.platform);
}

function missingPrograms(): string | undefined {
  const needed = process.platform === 'linux' ? Object.entries({ bwrap: 'bubblewrap', socat: 'socat' }) : [];
  const missing = needed.filter(([program]) => !findProgram(program, thisMachine())).map(([, name]) => name);
  if (missing.length === 0) return undefined;
  return `Claude Code's sandbox needs ${missing.join(' and ')}: \`apt-get install ${missing.join(' ')}\`.`;
}

export const sandbox: SandboxSetup = {
  own: {
    isOn: (plan, path) => plan.json(path).get(['sandbox', 'enabled']) === true,
    harden(plan, path, { unreadable, unwritable }) {
      // With `failIfUnavailable`, Claude Code would not start at all.
      const missing = missingPrograms();
      if (missing) {
        plan.advice.push(`${missing} Then run this again. Until then, opaque commands ask.`);
        return undefined;
      }
      const edits = new JsonEdits(plan.json(path));
      const wasOn = edits.file.get(['sandbox', 'enabled']) === true;
      edits.set(['sandbox', 'enabled'], true);
      edits.set(['sandbox', 'failIfUnavailable'], true);
      // It defaults to true, which would skip the prompts that the user has had so far.
      if (!wasOn) edits.set(['sandbox', 'autoAllowBashIfSandboxed'], false);
      edits.add(['sandbox', 'filesystem', 'denyRead'], unreadable);
      edits.add(['sandbox', 'filesystem', 'denyWrite'], unwritable);
      const what = "fail when it cannot start, and keep private files and Weir's own from commands";
      plan.write(path, edits.file.text, [
        `${wasOn ? 'have' : 'switch on'} Claude Code's sandbox${wasOn ? '' : ', have it'} ${what}`,
      ]);
      return edits.done;
    },
    check(_, path, home) {
      const [layers, missing] = [layersHere(path), missingPrograms()];
      if (missing) return { status: 'failed', message: missing };
      const fault = faultOfSettings(layers, process.cwd(), home, thisMachine());
      if (fault)
        return {
          status: 'failed',
          message: `its own does not count: ${fault}. Mend that, or run \`weir init --sandbox host\`.`,
        };
      const mode = valuesAt(layers, 'permissions', 'defaultMode').at(-1);
      if (skipsHostList(layers, mode))
        return {
          status: 'warning',
          message: `its own does not count in the mode ${mode}, where commands may reach every host. Set \`sandbox.network.strictAllowlist\` in ${path}.`,
        };
      const hosts = reachableHosts(layers);
      if (hosts.length === 0) return { status: 'ok', message: "its own is on, fails closed, and hides Weir's state" };
      return {
        status: 'warning',
        message: `its own lets code reach ${hosts.join(', ')}. A host that takes uploads is a way out.`,
      };
    },
  },
  weir: {
    obstacle(plan, path) {
      const file = plan.json(path);
      const prefix = file.get(PREFIX) || process.env[PREFIX_VARIABLE];
      if (prefix && !isOurs(prefix))
        return `you have a ${PREFIX_VARIABLE} of your own. Remove it, or use \`--sandbox host\`.`;
      if (file.get(['sandbox', 'enabled']) === true)
        return "Claude Code's own is on. Switch that off, or use `--sandbox host`.";
      return undefined;
    },
    wire(plan, path, launch) {
      const { home, node, program } = launch;
      const script = prefixScript(home, [nodeStarter(launch) ?? node, join(dirname(program), 'contain.cjs')], node);
      plan.write(prefixPath(home), script, ["start Claude Code's commands inside or outside Weir's sandbox"], {
        executable: true,
      });
      const edits = new JsonEdits(plan.json(path));
      edits.set(PREFIX, prefixPath(home));
      plan.write(path, edits.file.text, [`set ${PREFIX_VARIABLE}, so that opaque commands can be contained`]);
      return edits.done;
    },
    check(plan, path, home) {
      const layers = layersHere(path);
      const setters = layers.map(({ path: file }) => plan.json(file)).filter((file) => file.get(PREFIX) !== undefined);
      const failed = (message: string) => ({ status: 'failed', message }) as const;
      if (setters.at(-1)?.get(PREFIX) !== prefixPath(home))
        return failed(
          `${setters.at(-1)?.path ?? path} does not name Weir's prefix as ${PREFIX_VARIABLE}. Remove any other, and run \`weir init\` again.`,
        );
      if (isEnabled(layers))
        return failed("Weir's cannot start inside Claude Code's own. Run `weir init --sandbox host`.");
      const { status, stdout, stderr } = spawnSync(prefixPath(home), ['echo ran'], { env: {}, encoding: 'utf8' });
      const refuses = status !== 0 && stdout === '' && stderr.includes('no ticket');
      return refuses
        ? undefined
        : failed(`${prefixPath(home)} does not work. Node or Weir may have moved. Run \`weir init\` again.`);
    },
  },
  unwire(plan, path, undo) {
    const file = plan.json(path);
    const [before, prefix] = [file.text, file.get(PREFIX)];
    undoEdits(file, Array.isArray(undo) ? (undo as JsonEdit[]) : []);
    if (isOurs(file.get(PREFIX))) file.remove(PREFIX);
    if (file.text !== before) plan.write(path, file.text, [UNWIRED]);
    if (isOurs(prefix) && plan.read(prefix) !== undefined)
      plan.write(prefix, IDLE_PREFIX, [UNWIRED], { executable: true });
  },
};
