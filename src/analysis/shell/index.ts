/** A command line as operations and arguments. Nothing here runs a command or touches a file. */
import { Analysis, LIMITS, LimitError, type Walker } from './analysis.js';
import type { CommandTable } from './commands.js';
import type { Machine, Operation } from './operations.js';
import { normalPath } from './paths.js';
import type { Scope } from './values.js';
import { walker } from './walk.js';

/** Each value that may be empty doubles the readings of a line. */
const MAX_OPTIONAL = 4;

export interface Surroundings {
  cwd: string;
  commands: readonly CommandTable[];
  /** The variables that may be exported. */
  variables: readonly string[];
  machine: Machine;
  /** For a caller that reads some programs itself. */
  walker?: Walker;
}

/** Everything that `command` may do. What cannot be parsed or followed is a concern, never an error. */
export function analyse(command: string | string[], surroundings: Surroundings): Operation[] {
  const { cwd, commands, variables, machine } = surroundings;
  const analysis = new Analysis(commands, variables, machine, surroundings.walker ?? walker);
  const scope: Scope = { cwd, variables: new Map() };
  const text = typeof command === 'string' ? command : command.join(' ');
  try {
    if (text.length > LIMITS.characters) throw new LimitError(`it is longer than ${LIMITS.characters} characters`);
    if (text.includes('\0')) throw new LimitError('it holds a NUL character');
    analyseLine(analysis, command, scope);
    if (analysis.optional.names.length > 0) addEmptyReadings(analysis, command, scope);
  } catch (error) {
    analysis.scripts.clear();
    const cause = error instanceof LimitError ? error.message : 'it does not parse';
    analysis.concern('sh', 'unparsed', cause, scope);
    analysis.add('sh', { kind: 'output', label: 'outside' });
  }
  return analysis.operations;
}

/** Where a value is empty, `$TMPDIR$HOME/x` is another file, `$!--hard` an option, and `-u $(which a) ls curl` another program. */
function addEmptyReadings(analysis: Analysis, line: string | string[], scope: Scope): void {
  const { tables, variables, machine, operations, optional, spent } = analysis;
  const { names } = optional;
  const reading = (empty: number): Operation[] => {
    const other = Object.assign(new Analysis(tables, variables, machine, walker), {
      optional: { names, empty },
      spent,
    });
    analyseLine(other, line, scope);
    return other.operations;
  };
  const seen = new Set((analysis.walker === walker ? operations : reading(0)).map((each) => JSON.stringify(each)));
  for (let empty = 1; empty < 2 ** Math.min(names.length, MAX_OPTIONAL); empty++) {
    for (const operation of reading(empty)) {
      const key = JSON.stringify(operation);
      if (seen.has(key)) continue;
      seen.add(key);
      const { path, file, dir } = operation as { path?: string; file?: string; dir?: string };
      const top = normalPath(path ?? file ?? dir ?? '/').split('/')[1];
      // Nothing happens below a top folder that is missing.
      const happens = operation.kind === 'concern' || machine.kind(`/${top}`) === 'folder';
      if (happens) operations.push(operation);
    }
  }
  if (names.length > MAX_OPTIONAL) analysis.opaque('sh', 'unresolved', [line].flat().join(' '), scope);
}

function analyseLine(analysis: Analysis, line: string | string[], scope: Scope): void {
  if (typeof line !== 'string') {
    const argv = line.map((text) => ({ text }));
    analysis.walker.program(analysis, argv, scope, { output: [] });
    return;
  }
  analysis.walker.source(analysis, line, scope, { output: [], terminal: true });
  if (analysis.operations.some(({ kind }) => kind === 'run'))
    for (const name of analysis.mayBeExported) analysis.opaque(name, 'unknown', line, scope);
}
