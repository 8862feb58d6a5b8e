import type { Analysis } from './analysis.js';
import { joinPath } from './paths.js';
import { type Scope, unknown, type Value } from './values.js';
import { hasWildcard, matchesWildcard, unescapeWildcard } from './wildcard.js';

/** Past this many, the matches are judged as a tree rather than one by one. */
const MAX_MATCHES = 200;

/** The files that a pattern names now. One that matches nothing stays as it is, as in the shell. */
export function expandGlob(analysis: Analysis, pattern: string, scope: Scope): Value[] {
  const text = unescapeWildcard(pattern);
  const cwd = text.startsWith('/') ? '/' : scope.cwd;
  if (cwd === undefined) return [unknown(text)];
  const segments = pattern.split('/');
  const first = segments.findIndex(hasWildcard);
  const fixed = segments.slice(0, first).map((segment) => `${unescapeWildcard(segment)}/`);
  analysis.add('sh', { kind: 'read', path: joinPath(cwd, fixed.join('')), namesOnly: true });
  const asTree = (): Value[] => {
    if (segments.slice(first).includes('..')) return [unknown(text)];
    const among = { folders: [joinPath(cwd, fixed.join(''))], tree: { names: [segments.at(-1) || '*'] } };
    return [{ text, open: 'text', among }];
  };
  // zsh, and bash with globstar, recurse here.
  if (segments.includes('**')) return asTree();

  let found = [fixed.join('')];
  for (let index = first; index < segments.length; index++) {
    const segment = segments[index] ?? '';
    const slash = index < segments.length - 1 ? '/' : '';
    found = found.flatMap((folder) =>
      namesIn(analysis, joinPath(cwd, folder), segment).map((name) => folder + name + slash),
    );
    if (found.length > MAX_MATCHES) return asTree();
  }
  if (!hasWildcard(segments.at(-1) ?? ''))
    found = found.filter((path) => analysis.kind(joinPath(cwd, path)) !== 'missing');
  if (segments.at(-1) === '') found = found.filter((path) => analysis.kind(joinPath(cwd, path)) !== 'file');
  return found.length > 0 ? found.sort().map((path) => ({ text: path })) : [{ text }];
}

function namesIn(analysis: Analysis, folder: string, segment: string): string[] {
  if (!hasWildcard(segment)) return [unescapeWildcard(segment)];
  const names = analysis.list(folder);
  // Older shells let `.*` match the parent folder.
  const visible = segment.startsWith('.') ? [...names, '..'] : names.filter((name) => !name.startsWith('.'));
  return visible.filter((name) => matchesWildcard(segment, name));
}
