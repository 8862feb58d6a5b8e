import type { Invocation } from './invocation.js';
import { joinPath } from './paths.js';
import type { Value } from './values.js';

/** What git makes of a path: it expands wildcards and `:` forms itself. `many` unless it is one file. */
export function pathspec(call: Invocation, value: Value): { path: string; many: boolean }[] {
  // Git refuses an empty one.
  if (value.text === '') return [];
  const places = value.text.startsWith(':') ? undefined : call.find(value);
  if (!places) return [{ path: call.analysis.machine.repository(call.dir) ?? call.dir, many: true }];
  return places.map(({ path, tree }) => {
    // A file such as `app/[id].tsx` is meant as it stands.
    const isPattern = /[*?\\]/.test(value.text) || (value.text.includes('[') && call.analysis.kind(path) !== 'file');
    if (isPattern && !tree) return { path: joinPath(call.dir, value.text.replace(/[^/]*[*?[\\].*/s, '')), many: true };
    return {
      path,
      many: tree !== undefined || /(?:^|\/)\.{0,2}$/.test(value.text) || call.analysis.kind(path) === 'folder',
    };
  });
}
