import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { readTools } from '../../gateway/draft/read-tools.js';
import { draftTool, writeDraft } from '../../gateway/draft/write.js';
import { serverOfCommandLine } from '../../gateway/server-entry.js';
import { loadPolicy } from '../../policy/load.js';
import { printJson } from '../output.js';
import { type ServerOptions, withServerOptions } from '../server-options.js';

const TIMEOUT_SECONDS = 30;

function save(path: string, policy: string): void {
  try {
    writeFileSync(path, policy, { flag: 'wx' });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'EEXIST' ? 'it exists, and a draft never replaces a file' : code;
    throw new WeirError('draft.out', `cannot write ${path}: ${cause}`, 'Give --out a new file in an existing folder.');
  }
}

async function draft(words: string[], options: ServerOptions & { out?: string; json?: boolean }): Promise<void> {
  const server = serverOfCommandLine(words, options);
  const tools = (await readTools(server, options.timeout * 1000)).map(draftTool);
  const policy = writeDraft(server.name, tools, Object.keys(loadPolicy('weir:servers').tools));
  if (options.out !== undefined) save(options.out, policy);
  if (options.json) printJson({ version: 1, server: server.name, tools, policy });
  else if (options.out === undefined) process.stdout.write(policy);
  else process.stderr.write(`Drafted ${tools.length} tools in ${options.out}. Look at each line marked REVIEW.\n`);
}

export function define(command: Command): void {
  withServerOptions(command, TIMEOUT_SECONDS)
    .option('--out <file>', 'write the draft to this new file (default: standard output)')
    .option('--json', 'print the guesses and the draft as JSON')
    .action(draft);
}
