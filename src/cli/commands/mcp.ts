import { type Command, InvalidArgumentError, Option } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import type { Context } from '../../core/model/events.js';
import { readServers } from '../../gateway/config.js';
import { runGateway } from '../../gateway/gateway.js';
import { serverOfCommandLine } from '../../gateway/server-entry.js';
import { createGuard } from '../../guard/guard.js';
import { weirHome } from '../../guard/home.js';
import { FileStore } from '../../store/files/file-store.js';
import { contextPair, type SharedOptions } from '../options.js';
import { print } from '../output.js';
import { type ServerOptions, withServerOptions } from '../server-options.js';

/** Under the minute after which the official clients give up, so that the user reads why. */
const TIMEOUT_SECONDS = 55;

interface McpOptions extends SharedOptions, ServerOptions {
  config?: string;
  task?: string;
  session?: string;
  context?: Context;
  port?: number;
  login?: boolean;
  logout?: boolean;
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a port; 0 takes a free one.');
  return Number(text);
}

async function mcp(words: string[], options: McpOptions): Promise<void> {
  const { config, policy, mode, task, session, port, timeout } = options;
  if (config !== undefined && words.length > 0)
    throw new WeirError('mcp.usage', 'there is both a command and a --config', 'Put that server in the file too.');
  const servers = config === undefined ? [serverOfCommandLine(words, options)] : readServers(config);
  const home = weirHome(options.home);
  if (options.login || options.logout) {
    const { logIn, logOut } = await import('../../gateway/oauth/login.js');
    for await (const line of options.login ? logIn(servers, home, timeout * 1000) : logOut(servers, home)) print(line);
    return;
  }
  const store = new FileStore(home, { resident: true });
  const guard = await createGuard({ policy, mode, home: store.home, store });
  const contexts = { fixed: options.context, token: process.env.WEIR_CONTEXT_TOKEN?.trim() || undefined };
  // The servers that it starts must not be able to speak for a caller.
  delete process.env.WEIR_CONTEXT_TOKEN;
  const started = await runGateway({ guard, home, servers, task, session, contexts, port, timeoutMs: timeout * 1000 });
  await store.close();
  // Standard input may still be open, and would keep the process alive.
  process.exit(started ? 0 : 2);
}

export function define(command: Command): void {
  withServerOptions(command, TIMEOUT_SECONDS)
    .addOption(
      new Option('--config <file>', 'an `mcpServers` JSON file: all its servers, in one session').conflicts([
        'name',
        'url',
        'header',
      ]),
    )
    .option('--task <text>', "counts as the user's prompt")
    .option('--session <name>', 'gateways with the same name share one session, across restarts too')
    .option('--context <key=value>', 'whom the session serves; may be repeated', contextPair)
    .option('--port <port>', 'serve Streamable HTTP on loopback, in place of stdio', portNumber)
    .addOption(new Option('--login', 'sign in to the remote servers, and exit').conflicts(['logout', 'port']))
    .option('--logout', "delete the remote servers' tokens, and exit")
    .action(mcp);
}
