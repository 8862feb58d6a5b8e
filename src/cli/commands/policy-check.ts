import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { describeError, isWeirError, WeirError } from '../../core/model/errors.js';
import type { Policy } from '../../core/model/policy.js';
import { findUndeclared, type Undeclared } from '../../detect/draft/undeclared.js';
import { readTools } from '../../gateway/read-tools.js';
import { serverOfCommandLine } from '../../gateway/server-entry.js';
import { weirHome } from '../../guard/home.js';
import { loadPolicy } from '../../policy/load.js';
import { looseningBy, readProjectFile } from '../../policy/project-file.js';
import { warningsOf } from '../../policy/warnings.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { namedPolicies } from '../policies.js';
import { type ServerOptions, withServerFlags } from '../server-options.js';

const TIMEOUT_SECONDS = 30;

interface Options extends SharedOptions, ServerOptions {
  against?: boolean;
  json?: boolean;
}

interface Checked {
  policy: string;
  ok: boolean;
  hash?: string;
  tools?: number;
  errors: string[];
  warnings: string[];
  undeclared?: Undeclared;
}

function check(name: string, compare?: (policy: Policy) => Undeclared): Checked {
  try {
    if (basename(name) === '.weir.yaml') {
      const file = readProjectFile(resolve(name));
      if (file.loosens) looseningBy([file], loadPolicy('weir:coding'));
      const warnings = file.loosens ? [`${file.loosens.keys.join(', ')}: these count only after \`weir trust\``] : [];
      return { policy: name, ok: true, errors: [], warnings };
    }
    const policy = loadPolicy(name);
    const tools = Object.keys(policy.tools).length;
    const undeclared = compare?.(policy);
    const ok = !undeclared || undeclared.tools.length + undeclared.arguments.length === 0;
    return { policy: name, ok, hash: policy.hash, tools, errors: [], warnings: warningsOf(policy), undeclared };
  } catch (error) {
    if (!isWeirError(error) || error.code !== 'policy.invalid') throw error;
    return { policy: name, ok: false, errors: describeError(error).split('\n'), warnings: [] };
  }
}

function undeclaredLines({ tools, arguments: args, wildcards }: Undeclared): string[] {
  const lines = [
    ...wildcards.map(({ tool, argument }) => `warning: only \`*\` lets \`${argument}\` of ${tool} take any value`),
    ...tools.map((tool) => `undeclared tool: ${tool}`),
    ...args.map(({ tool, argument }) => `undeclared argument: \`${argument}\` of ${tool}`),
  ];
  return tools.length + args.length === 0
    ? [...lines, "It declares all of the server's tools and arguments."]
    : [...lines, "Once a session is exposed, these need the user's words. `weir policy draft` proposes rules."];
}

async function run(given: string[], options: Options): Promise<void> {
  if (!options.against && (options.url ?? options.name ?? options.header) !== undefined)
    throw new WeirError('policy.usage', 'a server is named without --against', 'Add --against.');
  // Commander does not say which of its arguments stood after `--`.
  const dashes = options.against ? process.argv.indexOf('--') : -1;
  const words = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const server = options.against ? serverOfCommandLine(words, options) : undefined;
  const offered = server ? await readTools(server, options.timeout * 1000, weirHome(options.home)) : [];
  const compare = server && ((policy: Policy) => findUndeclared(policy, server.name, offered));
  const names = namedPolicies(given.slice(0, given.length - words.length), options);
  const policies = names.map((name) => check(name, compare));
  const ok = policies.every((each) => each.ok);
  if (!ok) process.exitCode = 1;
  if (options.json) return printJson({ version: 1, ok, policies });
  for (const { policy, hash, tools, errors, warnings, undeclared } of policies) {
    for (const error of errors) process.stderr.write(`${printable(error)}\n`);
    for (const warning of warnings) print(`warning: ${printable(warning)}`);
    if (errors.length === 0) print(`${printable(policy)} is valid${hash ? `: ${tools} tools, hash ${hash}` : ''}.`);
    for (const line of undeclared ? undeclaredLines(undeclared) : []) print(printable(line, 300));
  }
}

export function define(command: Command): void {
  command
    .argument('[policies...]', 'files or packs (default: the policy in force)')
    .option('--against', 'list what the policy does not declare of the server after `--`, or at --url');
  withServerFlags(command, TIMEOUT_SECONDS).option('--json', 'print the report as JSON').action(run);
}
