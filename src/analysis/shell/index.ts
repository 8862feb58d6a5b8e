/** A command line as operations and arguments. Nothing here runs a command or touches a file. */
import { Analysis, LIMITS, LimitError, type Walker } from './analysis.js';
import type { CommandTable } from './commands.js';
import type { Machine, Operation } from './operations.js';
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
    if (typeof command === 'string') analyseLine(analysis, command, scope);
    else
      analysis.walker.program(
        analysis,
        command.map((word) => ({ text: word })),
        scope,
        { output: [] },
      );
  } catch (error) {
    analysis.scripts.clear();
    const cause = error instanceof LimitError ? error.message : 'it does not parse';
    analysis.concern('sh', 'unparsed', cause, scope);
    analysis.add('sh', { kind: 'output', label: 'outside' });
  }
  return analysis.operations;
}

function analyseLine(analysis: Analysis, line: string, scope: Scope): void {
  analysis.walker.source(analysis, line, scope, { output: [], terminal: true });
  if (analysis.operations.some(({ kind }) => kind === 'run'))
    for (const name of analysis.mayBeExported) analysis.opaque(name, 'unknown', line, scope);
}
