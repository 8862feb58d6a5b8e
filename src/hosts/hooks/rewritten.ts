/** For the hosts in which a hook contains a command by putting a line ahead of it. */
import type { Args, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';

const CONTAINED = /^exec env WEIR_NODE_OPTIONS=.* '--ticket' '[\w.]+'\n/;

/** A result's arguments, as they were decided. */
export function asDecided(args: Args): Args {
  return typeof args.command === 'string' ? { ...args, command: args.command.replace(CONTAINED, '') } : args;
}

export function commandIn(args: Json | undefined): string | undefined {
  return isJsonMap(args) && typeof args.command === 'string' ? args.command : undefined;
}
