import { writeFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { resolveCall, serverOf } from '../../core/model/tools.js';
import { draftTool, type ToolSource } from '../../detect/draft/draft.js';
import { toolsInFile } from '../../detect/draft/from-sdk.js';
import { toolsInTraces } from '../../detect/draft/from-trace.js';
import { type DraftOptions, writeDraft } from '../../detect/draft/write.js';
import { readTools } from '../../gateway/read-tools.js';
import { normalName, serverOfCommandLine } from '../../gateway/server-entry.js';
import { policyName } from '../../gateway/session.js';
import { DEFAULT_PACK, weirHome } from '../../guard/home.js';
import { loadPolicy } from '../../policy/load.js';
import type { SharedOptions } from '../options.js';
import { printJson } from '../output.js';
import { type ServerOptions, withServerOptions } from '../server-options.js';
import { PATHS_HELP, ShownReader } from '../traces.js';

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

interface Options extends SharedOptions, ServerOptions {
  tools?: string;
  trace?: string[];
  out?: string;
  json?: boolean;
}

interface Found extends DraftOptions {
  server?: string;
  sources: ToolSource[];
}

const prefixOf = (name: string | undefined): string => (name === undefined ? '' : policyName(normalName(name), ''));

async function fromServer(words: string[], options: Options): Promise<Found> {
  const entry = serverOfCommandLine(words, options);
  const { name } = entry;
  return {
    server: name,
    sources: (await readTools(entry, options.timeout * 1000, weirHome(options.home))).map((definition) => ({
      definition,
    })),
    subject: `the MCP server "${name}", guessed from its own names, schemas and annotations`,
    use: `weir mcp --name ${name} --policy FILE`,
    prefix: prefixOf(name),
    base: { name: DEFAULT_PACK, tools: Object.keys(loadPolicy('weir:servers').tools) },
  };
}

async function fromFile(path: string, { name }: Options): Promise<Found> {
  const subject = "an agent's tools, guessed from their names, descriptions and schemas";
  return { sources: await toolsInFile(path), subject, use: 'createGuard({ policy: FILE })', prefix: prefixOf(name) };
}

async function fromTraces(paths: string[], { name }: Options): Promise<Found> {
  const reader = new ShownReader(paths);
  const all = await toolsInTraces(reader);
  const nameOf = ({ definition }: ToolSource): string => String(definition.name);
  const base = loadPolicy(DEFAULT_PACK);
  const known = (source: ToolSource): boolean =>
    Object.hasOwn(base.tools, nameOf(source)) || resolveCall(base, nameOf(source), {}).rules !== undefined;
  const bare = all.filter((source) => serverOf(nameOf(source)) === '');
  // Any agent may have a `read_file`. Only a coding agent's means what the default policy says.
  const coding = name === undefined && 2 * bare.filter(known).length >= bare.length;
  const sources = coding ? all.filter((source) => !known(source)) : all;
  if (all.length === 0)
    throw new WeirError(
      'draft.tools',
      'the traces hold no tool call',
      'Give traces in which the agent uses its tools.',
    );
  for (const { definition } of bare) definition.name = prefixOf(name) + definition.name;
  return {
    sources,
    subject: `the tools in ${reader.describe()}, guessed from names and shapes`,
    use: 'weir replay TRACES --policy FILE',
    prefix: '',
    base: coding ? { name: DEFAULT_PACK, tools: [] } : undefined,
  };
}

function find(words: string[], options: Options): Promise<Found> {
  const { tools, trace } = options;
  if (words.length > 0 && (tools ?? trace) !== undefined)
    throw new WeirError('draft.usage', 'there is both a command and a file', 'Draft from one source at a time.');
  if (tools !== undefined) return fromFile(tools, options);
  return trace ? fromTraces(trace, options) : fromServer(words, options);
}

async function draft(words: string[], options: Options): Promise<void> {
  const found = await find(words, options);
  const tools = found.sources.map(draftTool);
  const policy = writeDraft(tools, found);
  if (options.out !== undefined) save(options.out, policy);
  if (options.json) printJson({ version: 1, server: found.server, tools, policy });
  else if (options.out === undefined) process.stdout.write(policy);
  else process.stderr.write(`Drafted ${tools.length} tools in ${options.out}. Look at each line marked REVIEW.\n`);
  // An agent's module may leave a connection or a timer open.
  if (options.tools !== undefined) process.stdout.write('', () => process.exit());
}

export function define(command: Command): void {
  const tools = "a module that exports an SDK agent or its tools (it is run), or a JSON list of tools' definitions";
  withServerOptions(command, TIMEOUT_SECONDS)
    .addOption(new Option('--tools <file>', tools).conflicts(['url', 'trace']))
    .addOption(new Option('--trace <paths...>', PATHS_HELP).conflicts('url'))
    .option('--out <file>', 'write the draft to this new file (default: standard output)')
    .option('--json', 'print the guesses and the draft as JSON')
    .action(draft);
}
