import { type Command, Option } from 'commander';
import type { Dialect } from '../../hosts/hooks/dialect.js';
import type { HookOptions } from '../../hosts/hooks/responder.js';
import { runHook } from '../../hosts/hooks/run.js';
import { dialectOf, HOST_NAMES } from '../../hosts/registry.js';
import { wholeNumber } from '../options.js';

export function define(command: Command): void {
  command
    .addOption(new Option('--host <host>', 'whose protocol to speak').choices(HOST_NAMES).makeOptionMandatory())
    .option('--lines', 'stay resident: one event per line in, one JSON line out')
    .option('--server <url>', 'let this service decide')
    .option('--token-file <file>', "holds the service's token (default: WEIR_TOKEN)")
    .option(
      '--deadline <seconds>',
      'refuse after this long (default: 20; 570 for a call to a service)',
      wholeNumber(1, 86_400),
    )
    .action((options: HookOptions) => runHook(options, dialectOf(options.host) as Dialect));
}
