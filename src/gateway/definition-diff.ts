import type { Json } from '../core/model/events.js';
import { printable } from '../text/printable.js';

function* leaves(value: Json | undefined, path: string): Generator<string> {
  if (typeof value === 'object' && value !== null && Object.keys(value).length > 0) {
    for (const [key, inner] of Object.entries(value)) yield* leaves(inner, path ? `${path}.${key}` : key);
  } else if (value !== undefined) {
    // A long run of blanks could push the rest of a description off the reviewer's screen.
    yield printable(`${path}: ${JSON.stringify(value)}`).replace(/\s{8,}/g, (run) => ` [${run.length} blanks] `);
  }
}

/** The fields that differ, one a line, with invisible characters spelled out. Nothing is cut short. */
export function diffDefinitions(before: Json | undefined, after: Json): string {
  const [old, current] = [new Set(leaves(before, '')), new Set(leaves(after, ''))];
  const removed = [...old].filter((line) => !current.has(line)).map((line) => `- ${line}`);
  const added = [...current].filter((line) => !old.has(line)).map((line) => `+ ${line}`);
  return [...removed, ...added].join('\n');
}
