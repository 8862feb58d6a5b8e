/** How far Claude Code's own sandbox lets commands reach. Its permission rules widen it, as its own settings do. */
import { dirname, resolve } from 'node:path';
import { realOf } from '../../contain/paths.js';
import { isWithin } from '../../text/paths.js';
import { type Layer, valuesAt } from './layers.js';

/** In `plan` too, if the session could switch to the other, which no hook is shown. */
const UNASKED_MODES = ['bypassPermissions', 'plan'];

export function listAt(layers: Layer[], ...keys: string[]): string[] {
  return valuesAt(layers, ...keys)
    .flat()
    .map(String);
}

function allowedBy(layers: Layer[], rule: RegExp): string[] {
  return listAt(layers, 'permissions', 'allow').flatMap((each) => rule.exec(each.trim())?.[1] ?? []);
}

export function reachableHosts(layers: Layer[]): string[] {
  const listed = listAt(layers, 'sandbox', 'network', 'allowedDomains');
  return [...new Set([...listed, ...allowedBy(layers, /^WebFetch\(domain:(.+)\)$/)])];
}

/** Whether a host that is not listed is let through with no question. */
export function skipsHostList(layers: Layer[], mode: unknown): boolean {
  const isOn = (key: string, ...sources: Layer['source'][]): boolean => {
    const read = layers.filter(({ source }) => sources.includes(source));
    return valuesAt(read, 'sandbox', 'network', key).at(-1) === true;
  };
  const isClosed = isOn('strictAllowlist', 'user', 'managed') || isOn('allowManagedDomainsOnly', 'managed');
  return UNASKED_MODES.includes(String(mode)) && !isClosed;
}

/** A relative pattern starts at the project or beside its settings file. Both are tried. */
export function writesHome(layers: Layer[], project: string, userHome: string): boolean {
  const homes = [userHome, realOf(userHome) ?? userHome];
  const holdsHome = (pattern: string, from: string): boolean => {
    const [fixed = '', ...wild] = pattern.replace(/^~(?=\/|$)/, () => userHome).split(/[*?[{]/);
    const folder = resolve(from, wild.length > 0 ? fixed.replace(/[^/]*$/, '') : fixed);
    return folder !== project && homes.some((home) => isWithin(home, realOf(folder) ?? folder));
  };
  if (listAt(layers, 'permissions', 'additionalDirectories').some((path) => holdsHome(path, project))) return true;
  return layers.some((layer) =>
    [
      ...listAt([layer], 'sandbox', 'filesystem', 'allowWrite'),
      // In a rule, an absolute path begins with two slashes.
      ...allowedBy([layer], /^Edit\((.+)\)$/).map((path) => path.replace(/^\/(?!\/)/, './')),
    ].some((pattern) => holdsHome(pattern, project) || holdsHome(pattern, dirname(layer.path))),
  );
}
