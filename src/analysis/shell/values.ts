import type { Tree } from './operations.js';

/** A word after expansion, as far as it can be known before the command runs. */
export interface Value {
  /** Parts that are not known stand as they were written. */
  text: string;
  /**
   * What an unknown part may hold. A `number` stands as `0` and is good enough to judge a path, but not an address.
   * A `word` is no option; `text` stays one argument, and a known start shows whether it is an option.
   */
  open?: 'number' | 'word' | 'text' | 'anything';
  /** How many characters at its start are known, where a later part is not. */
  fixed?: number;
  /** The value is any of the files below these folders, as `find` prints them. */
  among?: { folders: string[]; tree: Tree };
  /** The agent handed it to one of the project's scripts. */
  typed?: boolean;
  /** The command that prints it, where that may fail and print nothing. */
  unlessFails?: string;
}

const OPENNESS = [undefined, 'number', 'word', 'text', 'anything'] as const;

export function unknown(text: string): Value {
  return { text, open: 'anything' };
}

export function concat(values: readonly Value[]): Value {
  const parts = values.filter((value) => value.text !== '' || value.open);
  if (parts.length === 1 && parts[0]) return parts[0];
  const text = parts.map((part) => part.text).join('');
  const open = OPENNESS[parts.reduce((most, part) => Math.max(most, OPENNESS.indexOf(part.open)), 0)];
  const typed = parts.some((part) => part.typed) && { typed: true };
  if (!open) return { text, ...typed };
  const first = parts.findIndex((part) => part.open);
  const fixed = parts.slice(0, first).reduce((length, part) => length + part.text.length, parts[first]?.fixed ?? 0);
  return { text, open, fixed, ...typed };
}

/** Whether the text is exact enough to be judged as a path. */
export function isPathKnown(value: Value): boolean {
  return value.open === undefined || value.open === 'number';
}

/** Whether an unknown part could turn the argument into an option. */
export function mayBeOption(value: Value): boolean {
  if (value.among) return false;
  return value.open === 'anything' || (value.open === 'text' && (!value.fixed || /^[-$`]/.test(value.text)));
}

/** The shell's state at one point of one way through a command line. It is never changed in place. */
export interface Scope {
  /** Absent after a `cd` to a place that is not known. */
  cwd: string | undefined;
  variables: ReadonlyMap<string, Value>;
}

export function withVariable(scope: Scope, name: string, value: Value): Scope {
  return { cwd: scope.cwd, variables: new Map(scope.variables).set(name, value) };
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return a === b || (a?.text === b?.text && a?.open === b?.open && a?.among === b?.among && a?.typed === b?.typed);
}

export function sameScope(a: Scope, b: Scope): boolean {
  if (a.cwd !== b.cwd || a.variables.size !== b.variables.size) return false;
  return (
    a.variables === b.variables || [...a.variables].every(([name, value]) => sameValue(value, b.variables.get(name)))
  );
}

/** One scope that stands for all of `scopes`: whatever they disagree on is unknown. */
export function widen(scopes: readonly Scope[]): Scope {
  const variables = new Map<string, Value>();
  for (const name of new Set(scopes.flatMap((scope) => [...scope.variables.keys()]))) {
    const values = scopes.map((scope) => scope.variables.get(name));
    const first = values[0];
    if (first && values.every((value) => sameValue(value, first))) variables.set(name, first);
    else if (values.every((value) => value && isPathKnown(value) && /^\d+$/.test(value.text)))
      variables.set(name, { text: '0', open: 'number' });
    else variables.set(name, { ...unknown(`$${name}`), typed: values.some((value) => value?.typed) || undefined });
  }
  return { cwd: scopes.every((scope) => scope.cwd === scopes[0]?.cwd) ? scopes[0]?.cwd : undefined, variables };
}

const MAX_SCOPES = 12;

export function distinct(scopes: readonly Scope[]): Scope[] {
  const kept: Scope[] = [];
  for (const scope of scopes) {
    if (!kept.some((other) => sameScope(scope, other))) kept.push(scope);
    if (kept.length > MAX_SCOPES) return [widen(scopes)];
  }
  return kept;
}

/** A name of so many words can say something. */
export const WORDS_OF_A_SENTENCE = 7;

/** Long enough to tell an agent what to do. */
export function isSentence(text: string): boolean {
  return text.split(/\s+/, 5).length === 5;
}

/** The file's name with more at its end. Of names that are not known, only those of backups are sure to configure nothing. */
export function withEnding(file: Value, ending: string): Value {
  if (!file.among) return { ...file, text: file.text + ending };
  if (!/^(?:\.(?:bak|backup|orig|old|new|tmp|gz|bz2|xz|zst)|~)$/.test(ending))
    return { text: file.text + ending, open: 'text' };
  return { ...file, among: { folders: file.among.folders, tree: { names: [`*${ending}`] } } };
}
