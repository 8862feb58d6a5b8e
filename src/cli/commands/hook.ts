import { type Command, Option } from 'commander';
import { SANDBOX_LEVELS } from '../../core/model/sandbox.js';
import type { HookHost } from '../../hosts/hooks/host.js';
import type { HookOptions } from '../../hosts/hooks/responder.js';
import { runHook } from '../../hosts/hooks/run.js';
import { HOST_NAMES, hostNamed } from '../../hosts/registry.js';
import { wholeNumber } from '../options.js';

export function define(command: Command): void {
  command
    .addOption(new Option('--host <host>', 'whose protocol to speak').choices(HOST_NAMES).makeOptionMandatory())
    .addOption(
      new Option('--sandbox <level>', 'the sandbox that `weir init` has wired (default: off)').choices(SANDBOX_LEVELS),
    )
    .option('--lines', 'stay resident: one event per line in, one JSON line out')
    .option('--context <file>', "a JSON map: each session's context")
    .option('--server <url>', 'let this service decide')
    .option('--token-file <file>', "holds the service's token (default: WEIR_TOKEN)")
    .option(
      '--deadline <seconds>',
      'refuse after this long (default: 20; 570 for a call to a service)',
      wholeNumber(1, 86_400),
    )
    .action((options: HookOptions) => runHook(options, hostNamed(options.host) as HookHost));
}
