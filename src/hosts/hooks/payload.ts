/** The fields that the hook inputs of most hosts have in common. */
import { WeirError } from '../../core/model/errors.js';
import type { Args, CallEvent, Json, PromptEvent, StartEvent } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { Payload } from './dialect.js';

export function unreadable(cause: string): WeirError {
  return new WeirError('hook.input', `the hook's input ${cause}`, 'Check that `--host` names the host that sent it.');
}

/** For an event that this dialect has no name for. */
export function unknownHost(): WeirError {
  const cause = "the hook's input comes from a host that Weir does not know, or not from the one that `--host` names";
  return new WeirError('hook.host', cause, '`weir hook --help` lists the hosts. Take the hook out of any other.');
}

/** For the hosts whose events have capitalised names, and which may add more. */
export function eventName({ hook_event_name: name }: Payload): string {
  if (typeof name !== 'string' || !/^[A-Z][A-Za-z]*$/.test(name)) throw unknownHost();
  return name;
}

export function optionalText(value: Json | undefined): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A field that must be text. */
export function textField(payload: Payload, name: string): string {
  const value = payload[name];
  if (typeof value !== 'string') throw unreadable(`has no text in \`${name}\``);
  return value;
}

/** A field that must be text, and not empty. */
export function nameField(payload: Payload, name: string): string {
  const value = textField(payload, name);
  if (value === '') throw unreadable(`has an empty \`${name}\``);
  return value;
}

export function toolInput({ tool_input: input }: Payload): Args {
  if (!isJsonMap(input)) throw unreadable('has no object in `tool_input`');
  return input;
}

/** Which session an event belongs to, and where it stands. */
export function placeOf(host: string, payload: Payload): { session: string; cwd?: string; agent?: string } {
  const [cwd, agent] = [optionalText(payload.cwd), optionalText(payload.agent_id)];
  return { session: `${host}:${nameField(payload, 'session_id')}`, ...(cwd && { cwd }), ...(agent && { agent }) };
}

export function callIn(host: string, payload: Payload): Omit<CallEvent, 'type'> {
  const [id, tool] = [optionalText(payload.tool_use_id), nameField(payload, 'tool_name')];
  return { id, tool, args: toolInput(payload), ...placeOf(host, payload) };
}

/** `notTheUser` finds what the host sends under the user's role. A subagent's prompt is the model's words. */
export function promptOrigin(text: string, notTheUser: RegExp, agent: string | undefined): PromptEvent['origin'] {
  return notTheUser.test(text) ? 'outside' : agent ? 'agent' : 'user';
}

export function errorText({ error }: Payload): string {
  return typeof error === 'string' ? error : JSON.stringify(error ?? 'error');
}

/** A source that Weir does not know must not clear the session. */
export function startSource({ source }: Payload): StartEvent['source'] {
  if (source === 'startup' || source === 'new') return 'new';
  return source === 'clear' || source === 'fork' ? source : 'resume';
}
