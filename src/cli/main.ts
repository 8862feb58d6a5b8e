import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { describeError, isWeirError } from '../core/model/errors.js';
import { packageFile } from '../package-files.js';
import { CATALOG } from './catalog.js';
import { withSharedOptions } from './options.js';

const VALUE_FLAGS = new Set(['--home', '--policy', '--mode']);

/** Moves shared options that stand before the command behind its name, where the command parses them. */
function splitCommand(argv: string[]): { name: string | undefined; argv: string[] } {
  let start = 0;
  while (VALUE_FLAGS.has(argv[start]?.split('=')[0] ?? '')) start += argv[start]?.includes('=') ? 1 : 2;
  if (argv[start] === 'help' && argv.length > start + 1) return splitCommand([...argv.slice(start + 1), '--help']);
  const words = Object.hasOwn(CATALOG, argv.slice(start, start + 2).join(' ')) ? 2 : 1;
  const path = argv.slice(start, start + words);
  return { name: path.join(' '), argv: [...path, ...argv.slice(0, start), ...argv.slice(start + words)] };
}

/** Only the command that runs is loaded, so that none pays for another's dependencies. */
async function buildProgram(invoked: string | undefined): Promise<Command> {
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
  const program = new Command('weir').description('Stops prompt injection from turning into actions.');
  program.version(version).exitOverride().enablePositionalOptions();
  const commands = new Map([['', program]]);
  for (const [name, summary] of Object.entries(CATALOG)) {
    const words = name.split(' ');
    const command = (commands.get(words.slice(0, -1).join(' ')) ?? program).command(words.at(-1) ?? name);
    commands.set(name, command.description(summary));
    if (name !== invoked || Object.keys(CATALOG).some((other) => other.startsWith(`${name} `))) continue;
    const module: { define(command: Command): void } = await import(`./commands/${words.join('-')}.ts`);
    module.define(withSharedOptions(command));
  }
  return program;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // `weir log | head` closes the pipe early.
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  const { name, argv } = splitCommand(process.argv.slice(2));
  await (await buildProgram(name)).parseAsync(argv, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const detail = !isWeirError(error) && process.env.WEIR_DEBUG && error instanceof Error ? error.stack : undefined;
    process.stderr.write(`weir: ${detail ?? describeError(error)}\n`);
    process.exitCode = 2;
  }
}
