/** Hardens Codex's own sandbox with a permission profile. The edit is made on text, so that comments stay. */
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isMap } from '../../core/model/maps.js';
import { isWithin } from '../../text/paths.js';
import { type Hardening, type SandboxSetup, UNWIRED } from '../hooks/host.js';
import { expanded } from '../sandbox/expanded.js';
import type { Plan } from '../settings/plan.js';
import { codexConfigPath, readCodexConfig } from './trust.js';

const PROFILE = 'weir';
const MARK = ' # weir init';
/** Ahead of a line of the user's that the profile replaces. */
const SET_ASIDE = '# weir uninstall restores: ';
const MODE_LINE = /^[ \t]*(["']?)(sandbox_mode|default_permissions)\1[ \t]*=/gm;
const BASES: Record<string, string> = { 'read-only': ':read-only', 'workspace-write': ':workspace' };

function settingsOf(plan: Plan, path: string): Record<string, unknown> {
  return readCodexConfig(codexConfigPath(path), plan.read(codexConfigPath(path)) ?? '').rest;
}

function isOn({ sandbox_mode: mode, default_permissions: profile }: Record<string, unknown>): boolean {
  return (mode ?? profile) !== (mode ? 'danger-full-access' : ':danger-full-access');
}

function profileLines(base: string, { unreadable, userHome }: Hardening, home: string | undefined): string[] {
  // Codex lets commands write the temporary folders. Under a read-only part of those, it fails on a missing path.
  const isTemporary = ['/tmp', tmpdir()].some((folder) => isWithin(userHome, folder));
  const denied = unreadable.flatMap(expanded).filter((path) => !isTemporary || path === home || existsSync(path));
  const entries = [...(isTemporary ? [[userHome, 'read']] : []), ...denied.map((path) => [path, 'deny'])];
  const key = `permissions.${PROFILE}`;
  return [
    `default_permissions = "${PROFILE}"`,
    `${key}.extends = ${JSON.stringify(base)}`,
    ...entries.map(([path, access]) => `${key}.filesystem.${JSON.stringify(path)} = "${access}"`),
  ];
}

/** With no setting, Codex picks its mode by the project, and one profile for all would widen some. */
function baseOf(settings: Record<string, unknown>, switchOn: boolean): string | undefined {
  const chosen = settings.sandbox_mode ? BASES[String(settings.sandbox_mode)] : settings.default_permissions;
  if (typeof chosen === 'string' && isOn(settings)) return chosen;
  return switchOn ? ':workspace' : undefined;
}

/** The same words may stand in a table or in a long string, so each edit is checked against what it should mean. */
function withModeSetAside(file: string, text: string): string {
  let edited = text;
  for (const { index, 2: key = '' } of [...text.matchAll(MODE_LINE)].reverse()) {
    const tried = edited.slice(0, index) + SET_ASIDE + edited.slice(index);
    if (key in readCodexConfig(file, edited).rest && !(key in readCodexConfig(file, tried).rest)) edited = tried;
  }
  return edited;
}

/** A mode that the user has chosen since, also on Weir's own line, takes the place of the one that was set aside. */
function withoutProfile(file: string, text: string): string {
  const bare = text
    .replace(new RegExp(`^(default_permissions *= *(?!"${PROFILE}")\\S+) *${MARK}`, 'm'), '$1')
    .replace(new RegExp(`^.*${MARK}\r?\n`, 'gm'), '');
  if (!bare.includes(SET_ASIDE)) return bare;
  const { sandbox_mode: mode, default_permissions: profile } = readCodexConfig(file, bare).rest;
  return bare.replaceAll(SET_ASIDE, (mode ?? profile) === undefined ? '' : '# ');
}

/** Returns `true` if the user asked for the profile, so that a later `init` keeps it. */
function harden(plan: Plan, path: string, hardening: Hardening): true | undefined {
  const [file, settings] = [codexConfigPath(path), settingsOf(plan, path)];
  const base = baseOf(settings, hardening.switchOn);
  const until = 'Until then, opaque commands ask.';
  if (settings.sandbox_workspace_write !== undefined) {
    const remedy = 'Move its settings to a permission profile, and run this again.';
    plan.advice.push(
      `${file} has \`sandbox_workspace_write\`, which cannot keep files from being read. ${remedy} ${until}`,
    );
  } else if (base === undefined) {
    plan.advice.push(`Codex's sandbox lets commands read your keys. \`weir init --sandbox host\` hardens it. ${until}`);
  } else {
    const text = plan.read(file) ?? '';
    const eol = text.includes('\r\n') ? '\r\n' : '\n';
    const lines = profileLines(base, hardening, hardening.unreadable[0]).map((line) => line + MARK + eol);
    const edited = lines.join('') + withModeSetAside(file, text);
    readCodexConfig(file, edited);
    const wider = base === ':workspace' && !settings.sandbox_mode && !settings.default_permissions;
    plan.write(file, edited, [
      `use a permission profile that extends ${base}, and keeps private files and Weir's own from commands`,
      ...(wider ? ['commands can then write their project, also where Codex would have chosen read-only'] : []),
    ]);
  }
  return hardening.switchOn || undefined;
}

export const sandbox: SandboxSetup = {
  own: {
    isOn: (plan, path) => isOn(settingsOf(plan, path)),
    harden,
    check(plan, path, home) {
      const settings = settingsOf(plan, path);
      const {
        permissions,
        default_permissions: chosen,
        sandbox_mode: mode,
        approvals_reviewer: reviewer = 'user',
      } = settings;
      const profile = isMap(permissions) && mode === undefined ? permissions[String(chosen)] : undefined;
      if (!(isMap(profile) && isMap(profile.filesystem) && profile.filesystem[home] === 'deny')) {
        const message =
          "its own does not count, as commands can read keys and Weir's state. Run `weir init --sandbox host`.";
        return { status: isOn(settings) ? 'warning' : 'failed', message };
      }
      if (reviewer !== 'user' && settings.approval_policy !== 'never')
        return {
          status: 'failed',
          message: 'its own does not count, as a model decides who may leave it. Remove `approvals_reviewer`.',
        };
      return { status: 'ok', message: "its own hides Weir's state, unless Codex is started with `--sandbox`" };
    },
  },
  unwire(plan, path) {
    const file = codexConfigPath(path);
    const text = plan.read(file);
    const restored = text && withoutProfile(file, text);
    if (restored !== text) plan.write(file, restored, [UNWIRED]);
  },
};
