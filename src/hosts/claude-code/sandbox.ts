/** Whether a sandbox will hold a command of Claude Code's. */
import { resolve } from 'node:path';
import { textOf } from '../../contain/paths.js';
import { isJsonMap, isMap } from '../../core/model/maps.js';
import { isWithin } from '../../text/paths.js';
import type { HostSandbox, Machine, ShellCall } from '../hooks/host.js';
import { commandIn } from '../hooks/rewritten.js';
import { touchesExcluded } from '../sandbox/excluded.js';
import { type Layer, layerOf, layersOf, valuesAt } from './layers.js';
import { settingsPath } from './paths.js';
import { PREFIX_VARIABLE, prefixPath } from './prefix.js';
import { listAt, reachableHosts, skipsHostList, writesHome } from './reach.js';

/** The settings of its sandbox that Weir understands. Any other that is set may open it. */
const UNDERSTOOD: Record<string, string[]> = {
  '': [
    ...['enabled', 'failIfUnavailable', 'autoAllowBashIfSandboxed', 'allowUnsandboxedCommands', 'excludedCommands'],
    ...['ignoreViolations', 'ripgrep', 'credentials', 'filesystem', 'network'],
  ],
  filesystem: ['denyRead', 'denyWrite', 'allowRead', 'allowWrite', 'allowManagedReadPathsOnly'],
  network: ['allowedDomains', 'deniedDomains', 'allowManagedDomainsOnly', 'strictAllowlist', 'allowLocalBinding'],
};

export function isEnabled(layers: Layer[]): boolean {
  return valuesAt(layers, 'sandbox', 'enabled').at(-1) === true;
}

function unknownSetting(layers: Layer[]): string | undefined {
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  for (const [group, known] of Object.entries(UNDERSTOOD)) {
    const keys = group ? ['sandbox', group] : ['sandbox'];
    const entries = valuesAt(layers, ...keys).flatMap((table) => (isMap(table) ? Object.entries(table) : []));
    const [name] = entries.find(([key, value]) => !known.includes(key) && isSet(value)) ?? [];
    if (name !== undefined) return [...keys, name].join('.');
  }
  return undefined;
}

/** Why Claude Code's own sandbox does not count, for any command. */
export function faultOfSettings(
  layers: Layer[],
  project: string,
  home: string,
  { userHome }: Machine,
): string | undefined {
  const broken = layers.find(({ settings }) => !settings);
  if (broken) return `${broken.path} is not plain JSON`;
  if (!isEnabled(layers)) return '`sandbox.enabled` is not set';
  if (valuesAt(layers, 'sandbox', 'failIfUnavailable').at(-1) !== true)
    return 'without `sandbox.failIfUnavailable`, commands run outside when it cannot start';
  const unknown = unknownSetting(layers);
  if (unknown) return `\`${unknown}\` may open it`;
  if (reachableHosts(layers).some((host) => /^\*(?::|$)/.test(host)))
    return '`allowedDomains` or a `WebFetch` rule lets commands reach every host';
  if (writesHome(layers, project, userHome))
    return '`allowWrite`, `additionalDirectories` or an `Edit` rule lets commands write the home';
  const named = (key: string): string[] =>
    listAt(layers, 'sandbox', 'filesystem', key)
      .filter((path) => /^[~/]/.test(path))
      .map((path) => resolve(userHome, path.replace(/^~(?=\/|$)/, '.').replace(/\/\*\*$/, '')));
  const hidesHome =
    named('denyRead').includes(home) && !named('allowRead').some((path) => isWithin(path.replace(/\*.*/, ''), home));
  return hidesHome ? undefined : "it lets commands read Weir's state";
}

function projectOf({ payload, machine }: ShellCall): string {
  return machine.env.CLAUDE_PROJECT_DIR || String(payload.cwd);
}

function layersFor(call: ShellCall): Layer[] {
  return layersOf(settingsPath(call.machine), projectOf(call), call.machine.platform);
}

export const sandbox: HostSandbox = {
  commandOf: ({ tool_name: tool, tool_input: input }) =>
    tool === 'Bash' || tool === 'Monitor' ? commandIn(input) : undefined,
  own: {
    faultOf(call) {
      const [layers, mode] = [layersFor(call), call.payload.permission_mode];
      const fault = faultOfSettings(layers, projectOf(call), call.home, call.machine);
      if (fault) return fault;
      if (skipsHostList(layers, mode))
        return `in the mode ${mode}, commands may reach every host unless your own settings have \`sandbox.network.strictAllowlist\``;
      const isExcluded = touchesExcluded(call.command, listAt(layers, 'sandbox', 'excludedCommands'));
      return isExcluded ? 'the line names one of its `excludedCommands`' : undefined;
    },
    leaving: 'with `dangerouslyDisableSandbox`',
  },
  prefix: {
    faultOf(call) {
      const { payload, home, machine } = call;
      const { [PREFIX_VARIABLE]: prefix, CLAUDE_CODE_SESSION_ID: session = payload.session_id } = machine.env;
      // A hook gets the same variables as a command, so this shows when a project's settings override the user's.
      if (prefix !== prefixPath(home) || !textOf(prefix)?.includes('--script'))
        return `${PREFIX_VARIABLE} does not name Weir's prefix`;
      if (session !== payload.session_id || !/^[\w-]{1,128}$/.test(String(session)) || machine.env.CLAUDE_CODE_SIMPLE)
        return 'the prefix would not find this session';
      return isEnabled(layersFor(call)) ? "it cannot start inside Claude Code's own" : undefined;
    },
    processVariable: 'CLAUDE_PID',
  },
  isIdle: ({ hook_event_name: name, background_tasks: tasks }) =>
    name === 'Stop' && Array.isArray(tasks) && tasks.length === 0,
  goesOn: ({ tool_name: tool, tool_response: response }) =>
    tool === 'Monitor' || (isJsonMap(response) && 'backgroundTaskId' in response),
  reloads: ({ hook_event_name: name, file_path: path }) =>
    name === 'ConfigChange' && typeof path === 'string' ? path : undefined,
  // "Yes, and don't ask again" adds a rule for the command at hand.
  writesItself(path) {
    if (!path.endsWith('/.claude/settings.local.json')) return false;
    const { permissions, ...rest } = layerOf(path).settings ?? {};
    const { allow, deny: _, ask: __, ...more } = isMap(permissions) ? permissions : ({} as Record<string, unknown>);
    const isNarrow = (rule: unknown): boolean => /^(?:mcp__|(?!Edit)\w+\((?!domain:\*)[^*/~])/.test(String(rule));
    return Object.keys({ ...rest, ...more }).length === 0 && Array.isArray(allow) && allow.every(isNarrow);
  },
};
