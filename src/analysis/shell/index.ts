/** A command line as operations and arguments. Nothing here runs a command or touches a file. */
import { Analysis, LIMITS, LimitError, type Walker } from './analysis.js';
import type { CommandTable } from './commands.js';
import type { Machine, Operation } from './operations.js';
import { normalPath } from './paths.js';
import type { Scope } from './values.js';
import { walker } from './walk.js';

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
    if (analysis.optional.seen) addEmptyReading(analysis, command, scope);
  } catch (error) {
    analysis.scripts.clear();
    const cause = error instanceof LimitError ? error.message : 'it does not parse';
    analysis.concern('sh', 'unparsed', cause, scope);
    analysis.add('sh', { kind: 'output', label: 'outside' });
  }
  return analysis.operations;
}

/** `$TMPDIR$HOME/x` and `.$!./x` name other files when the value is empty. A top folder that is missing holds none. */
function addEmptyReading(analysis: Analysis, line: string | string[], scope: Scope): void {
  const { tables, variables, machine, operations } = analysis;
  const other = new Analysis(tables, variables, machine, walker);
  other.optional.empty = true;
  analyseLine(other, line, scope);
  const seen = new Set(operations.map((operation) => JSON.stringify(operation)));
  for (const operation of other.operations) {
    const path = 'path' in operation ? operation.path : 'file' in operation ? operation.file : undefined;
    const exists = path !== undefined && machine.kind(`/${normalPath(path).split('/')[1]}`) === 'folder';
    if (exists && !seen.has(JSON.stringify(operation))) operations.push(operation);
  }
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
