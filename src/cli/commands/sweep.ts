import type { Command } from 'commander';
import { defaultPolicy, weirHome } from '../../guard/home.js';
import { openPolicy } from '../../guard/policy-cache.js';
import { FileStore } from '../../store/files/file-store.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';

async function sweep(options: SharedOptions & { json?: boolean }): Promise<void> {
  const home = weirHome(options.home);
  const { policy } = await openPolicy(options.policy ?? defaultPolicy(home), home);
  const sessions = await new FileStore(home).sweep(Date.now() - policy.retention, Date.now());
  if (options.json) printJson({ version: 1, sessions });
  else print(`Idle sessions removed from ${home}: ${sessions}.`);
}

export function define(command: Command): void {
  command.option('--json', 'print the count as JSON').action(sweep);
}
