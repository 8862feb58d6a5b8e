/**
 * Whose declaration a tool has: a pack's or the policy's own. The packs grow with each release, and an entry that they
 * gain must not displace what a user wrote before it, which may be stricter. So only the entries of the first release
 * compete with a user's by name and length. All later ones give way.
 */
import { readFileSync } from 'node:fs';
import { serverOf } from '../core/model/tools.js';
import { packageFile } from '../package-files.js';
import { matchesPattern } from '../text/patterns.js';
import { merge, type PolicyFile } from './layers.js';
import type { ToolSpec } from './tool-schema.js';

type Tools = Record<string, ToolSpec>;

/** The packs that come with the default policy. A benchmark's policy is chosen whole, and steps are no tools. */
const GROWING = /^weir:(?:coding\/(?!steps)|(?!demo$)[\w-]+$)/;

const prefixOf = (key: string): string => (serverOf(key) ? `mcp__${serverOf(key)}__` : '');
/** Anything less only adds to a declaration. */
const isWhole = ({ effects, actions, dispatch }: ToolSpec): boolean => Boolean(effects ?? actions ?? dispatch);

function firstReleasedIn(packs: PolicyFile[]): Set<string> {
  const names: Record<string, string> = JSON.parse(readFileSync(packageFile('policies', 'first-release.json'), 'utf8'));
  return new Set(
    packs.flatMap(({ name, layer, extendedBy = [] }) => {
      // A later pack may build on a released one, as Supabase's does on PostgreSQL's.
      if (extendedBy.every((child) => /^weir:(?!coding$|servers$)/.test(child))) return [];
      const released = names[name]?.split(' ') ?? [];
      return Object.keys(layer.tools ?? {}).filter((key) => released.includes(key.slice(prefixOf(key).length)));
    }),
  );
}

/** The files, with the packs' later entries left only for the tools that the policy does not declare itself. */
export function withOwnFirst(files: PolicyFile[]): PolicyFile[] {
  const own = files
    .filter(({ name }) => !name.startsWith('weir:'))
    .reduce<Tools>((tools, { layer }) => merge(tools, layer.tools ?? {}), {});
  const packs = files.filter(({ name }) => GROWING.test(name));
  if (packs.length === 0 || Object.keys(own).length === 0) return files;
  const released = firstReleasedIn(packs);
  const declared = new Set(Object.keys(own).filter((key) => isWhole(own[key] as ToolSpec)));
  const patterns = [...released, ...declared].filter((key) => key.includes('*')).sort((a, b) => b.length - a.length);
  const keyOf = (tool: string): string =>
    released.has(tool) || Object.hasOwn(own, tool)
      ? tool
      : (patterns.find((pattern) => matchesPattern(pattern, tool)) ?? '');
  const isTaken = (tool: string): boolean => declared.has(keyOf(tool)) && !released.has(keyOf(tool));

  function yielded([key, spec]: [string, ToolSpec]): [string, ToolSpec][] {
    if (released.has(key)) return [[key, declared.has(key) ? { ...spec, only: undefined } : spec]];
    if (declared.has(key)) return [];
    if (spec.only) return [[key, { ...spec, only: spec.only.filter((name) => !isTaken(prefixOf(key) + name)) }]];
    if (isTaken(key)) return [];
    // What the user added to a pack's pattern still reaches a tool that has since got an entry of its own.
    const added = keyOf(key) !== key && Object.hasOwn(own, keyOf(key)) ? own[keyOf(key)] : undefined;
    return [[key, added ? { ...merge(spec, added), only: undefined } : spec]];
  }

  return files.map((file) => {
    if (!packs.includes(file)) return file;
    const tools = Object.fromEntries(Object.entries(file.layer.tools ?? {}).flatMap(yielded));
    return { ...file, layer: { ...file.layer, tools } };
  });
}
