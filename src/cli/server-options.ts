import { type Command, InvalidArgumentError } from 'commander';
import type { ServerFlags } from '../gateway/server-entry.js';
import { repeated } from './options.js';

const DAY_SECONDS = 24 * 3600;

export interface ServerOptions extends ServerFlags {
  /** Seconds. */
  timeout: number;
}

function seconds(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text) || Number(text) > DAY_SECONDS)
    throw new InvalidArgumentError(`Give seconds, up to ${DAY_SECONDS}; 0 waits for ever.`);
  return Number(text);
}

/** How `weir mcp` and `weir policy draft` are told of one MCP server. */
export function withServerOptions(command: Command, timeout: number): Command {
  return withServerFlags(command.argument('[command...]', "the server's command, after `--`"), timeout);
}

export function withServerFlags(command: Command, timeout: number): Command {
  return command
    .option('--name <server>', 'policies see its tools as mcp__SERVER__<tool> (default: from the command or address)')
    .option('--url <url>', 'a Streamable HTTP server, in place of a command')
    .option('--header <header>', "'Name: value' to send to --url; may be repeated", repeated)
    .option('--timeout <seconds>', 'how long a request may go without an answer or progress', seconds, timeout);
}
