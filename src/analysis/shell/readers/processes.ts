import type { Invocation } from '../invocation.js';

/** A name or a command line, as opposed to a pattern that could fit anything. */
const PLAIN_NAME = /^(?=.*\w{3})(?:[\w :/=@-]|\.[\w*])+$/;
const HOOK = /\bwe.r|hook|--host|\.cjs|^(?:ba|z|da)?sh$/i;

/** `ps e` shows each process's environment. */
export function readPs(call: Invocation): void {
  const shows = call.has('-E') || call.operands.some(({ text, open }) => open || /^[a-zA-Z]*e[a-zA-Z]*$/.test(text));
  if (shows) call.add({ kind: 'output', label: 'private' });
}

/** A host may run a call whose hook was killed, so what could reach a hook asks. */
export function readKill(call: Invocation): void {
  const { operands, argv } = call;
  const reachesAll =
    call.name === 'kill'
      ? argv.slice(2).some(({ text }) => text === '-1')
      : call.has('-v', '--inverse') ||
        operands.length === 0 ||
        operands.some(({ text }) => !PLAIN_NAME.test(text) || HOOK.test(text));
  if (reachesAll) call.ask('change');
}
