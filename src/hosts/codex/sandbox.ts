/** Whether Codex's own sandbox will hold a command. Its transcript says what is in force, after all files and flags. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { realOf } from '../../contain/paths.js';
import { isWithin } from '../../text/paths.js';
import type { HostSandbox, Machine, ShellCall } from '../hooks/host.js';
import { commandIn } from '../hooks/rewritten.js';
import { touchesExcluded } from '../sandbox/excluded.js';
import { settingsPath } from './paths.js';
import { turnContext } from './rollout.js';

interface Entry {
  path?: { path?: string; value?: { kind?: string } };
  access?: string;
}

interface Turn {
  turn_id?: string;
  cwd?: string;
  approval_policy?: unknown;
  approvals_reviewer?: string;
  permission_profile?: { type?: string; network?: string; file_system?: { type?: string; entries?: Entry[] } };
}

/** The deepest entry decides. */
function accessTo(path: string, entries: Entry[], { env }: Machine): string | undefined {
  const special: Record<string, string | undefined> = { root: '/', slash_tmp: '/tmp', tmpdir: env.TMPDIR };
  const around = entries.flatMap((entry) => {
    const given = entry.path?.path ?? special[entry.path?.value?.kind ?? ''];
    const folder = given && (realOf(given) ?? given);
    return folder && isWithin(realOf(path) ?? path, folder) ? [{ folder, access: entry.access }] : [];
  });
  return around.sort((a, b) => b.folder.length - a.folder.length)[0]?.access;
}

function faultOfTurn(turn: Turn, { home, machine }: ShellCall): string | undefined {
  const { type, network, file_system: files } = turn.permission_profile ?? {};
  if (type !== 'managed' || files?.type !== 'restricted' || !Array.isArray(files.entries)) return 'it is off';
  if (network !== 'restricted') return 'it lets commands use the network';
  // No hook is shown a request to leave it.
  if (turn.approvals_reviewer !== 'user' && turn.approval_policy !== 'never') return 'a model decides who may leave it';
  const { entries } = files;
  if ([machine.userHome, settingsPath(machine)].some((path) => accessTo(path, entries, machine) === 'write'))
    return 'it lets commands write the home';
  return ['deny', undefined].includes(accessTo(home, entries, machine))
    ? undefined
    : "it lets commands read keys and Weir's state. `--sandbox` and `sandbox_mode` override Weir's profile";
}

/** The words that each `allow` rule begins with. Such a command runs outside, unasked. */
function allowedPrefixes(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.rules')) : [];
  const rules = names.flatMap((name) =>
    readFileSync(join(folder, name), 'utf8')
      .replace(/^\s*#.*/gm, '')
      .split(/\bprefix_rule\s*\(/)
      .slice(1),
  );
  return rules
    .filter((rule) => !/(?:^|,)\s*decision\s*=\s*["'](?:prompt|forbidden)["']/.test(rule))
    .map((rule) => /\bpattern\s*=\s*\[((?:\s*"[^"\\]*"\s*(?:,|(?=\])))*)/.exec(rule)?.[1] ?? '');
}

function ruleFolders(cwd: string, machine: Machine): string[] {
  const folders = [join(dirname(settingsPath(machine)), 'rules'), '/etc/codex/rules'];
  for (let at = cwd; at !== dirname(at); at = dirname(at)) folders.push(join(at, '.codex', 'rules'));
  return [...new Set(folders)];
}

export const sandbox: HostSandbox = {
  commandOf: ({ tool_name: tool, tool_input: input }) => (tool === 'Bash' ? commandIn(input) : undefined),
  own: {
    faultOf(call) {
      const { payload, command, machine } = call;
      const turn = turnContext(String(payload.agent_transcript_path ?? payload.transcript_path)) as Turn | undefined;
      if (!turn || turn.turn_id !== payload.turn_id) return "Codex's transcript does not show that it is on";
      const prefixes = ruleFolders(String(turn.cwd), machine).flatMap(allowedPrefixes);
      const isExcluded = touchesExcluded(command, prefixes);
      return faultOfTurn(turn, call) ?? (isExcluded ? 'an `allow` rule may run the line outside it' : undefined);
    },
    leaving: 'with `sandbox_permissions: "require_escalated"`',
  },
};
