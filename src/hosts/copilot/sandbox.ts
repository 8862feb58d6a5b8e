import { isJsonMap } from '../../core/model/maps.js';
import type { HostSandbox } from '../hooks/host.js';
import { commandIn } from '../hooks/rewritten.js';
import { toolOf } from './input.js';

const STILL_RUNNING = /<command (?:started|with shellId)[^<]*>$/;

/** Copilot CLI checks the user's rules on each command of the rewritten line. */
export const sandbox: HostSandbox = {
  commandOf(payload) {
    const { name, args } = toolOf(payload);
    return name === 'bash' ? commandIn(args) : undefined;
  },
  // A command that outlasts its wait goes on too.
  goesOn: ({ toolResult: result }) =>
    isJsonMap(result) && STILL_RUNNING.test(String(result.textResultForLlm).slice(-400)),
  rewrites: 'command',
};
