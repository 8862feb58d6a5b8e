import type { Invocation } from '../invocation.js';
import { contact } from '../roles.js';
import { runFile } from '../running.js';
import { unknown, type Value } from '../values.js';

/** A name or a command line, as opposed to a pattern that could fit anything. */
const PLAIN_NAME = /^(?=.*\w{3})(?!(?:.*\*){3})(?:[\w :/=@-]|\.[\w*]){1,200}$/;
const HOOK = /\bwe.r|hook|--host|\.cjs|^(?:ba|z|da)?sh$/i;
/** What every hook's command line holds, so that a pattern which fits it fits the hook. */
const HOOK_LINE = '/usr/local/bin/node /lib/node_modules/dist/weir.cjs hook --host claude-code codex gemini --home';

/** `ps e` shows each process's environment. */
export function readPs(call: Invocation): void {
  if (call.name === 'lsof') {
    // `-i @host` looks the name up.
    if (call.argv.some(({ text, open }) => text.includes('@') || open === 'anything')) call.ask('ask');
    return;
  }
  const shows = call.has('-E') || call.operands.some(({ text, open }) => open || /^[a-zA-Z]*e[a-zA-Z]*$/.test(text));
  if (shows || /\benv/i.test(call.text)) call.add({ kind: 'output', label: 'private' });
}

function mayFitHook(call: Invocation): boolean {
  const fits = ({ text }: Value): boolean =>
    !PLAIN_NAME.test(text) || HOOK.test(text) || new RegExp(text, 'i').test(HOOK_LINE);
  return call.has('-v', '--inverse') || call.operands.length === 0 || call.operands.some(fits);
}

/** A host may run a call whose hook was killed, so what could reach a hook asks. */
export function readKill(call: Invocation): void {
  // Its numbers are then not known to be harmless.
  if (/^p(?:grep|idof)$/.test(call.name)) {
    if (mayFitHook(call)) call.printed = unknown(`$(${call.name})`);
    return;
  }
  const reachesAll = call.name === 'kill' ? call.argv.slice(2).some(({ text }) => text === '-1') : mayFitHook(call);
  if (reachesAll) call.ask('change');
}

/** A page or a picture of the project's opens in a viewer. Anything else may start a program. */
export function readOpen(call: Invocation): void {
  for (const operand of call.operands) {
    if (/^https?:\/\//.test(operand.text)) contact(call, operand, false);
    // A page runs its scripts, in the user's browser.
    else if (/\.(?:html?|svg|png|jpe?g|gif|pdf|md|txt)$/.test(operand.text) && !operand.text.includes(':'))
      runFile(call, operand, []);
    else call.ask('change');
  }
}
