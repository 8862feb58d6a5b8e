/** Copilot CLI's two forms of input: its own, and the one for hooks that are written as for Claude Code. */
import type { Args, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { Payload } from '../hooks/dialect.js';

export type Kind = 'start' | 'prompt' | 'call' | 'result' | 'failure' | 'stop' | 'other';

const NAMED: Record<string, Kind> = {
  sessionstart: 'start',
  userpromptsubmit: 'prompt',
  userpromptsubmitted: 'prompt',
  pretooluse: 'call',
  posttooluse: 'result',
  posttoolusefailure: 'failure',
  stop: 'stop',
  agentstop: 'stop',
};
/** Its own form names no event. The first of these fields that is there tells. */
const MARKS: [string, Kind][] = [
  ['toolResult', 'result'],
  ['transformedPrompt', 'other'],
  ['errorContext', 'other'],
  ['hookName', 'other'],
  ['error', 'failure'],
  ['toolName', 'call'],
  ['prompt', 'prompt'],
  ['source', 'start'],
  ['agentName', 'other'],
  ['stopReason', 'stop'],
  ['reason', 'other'],
  ['trigger', 'other'],
];
const OWN_NAMES: Record<string, string> = {
  Bash: 'bash',
  Read: 'view',
  Write: 'create',
  Edit: 'edit',
  Grep: 'grep',
  Glob: 'glob',
  WebFetch: 'web_fetch',
  WebSearch: 'web_search',
  AskUserQuestion: 'ask_user',
  TodoWrite: 'update_todo',
  Agent: 'task',
};

/** A field, by its name in the first form. */
export function field(payload: Payload, name: string): Json | undefined {
  return payload[name] ?? payload[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];
}

export function kindOf(payload: Payload): Kind | undefined {
  const { hook_event_name: name } = payload;
  if (typeof name !== 'string') return MARKS.find(([mark]) => mark in payload)?.[1];
  if (Object.hasOwn(NAMED, name.toLowerCase())) return NAMED[name.toLowerCase()];
  return 'tool_name' in payload && name !== 'PermissionRequest' ? undefined : 'other';
}

/** Older versions send the arguments as JSON text, and a patch comes as it is. */
function argsOf(given: Json | undefined): Args | undefined {
  if (typeof given !== 'string') return isJsonMap(given) ? given : undefined;
  try {
    const parsed: Json = JSON.parse(given);
    return isJsonMap(parsed) ? parsed : undefined;
  } catch {
    return { input: given };
  }
}

export function toolOf(payload: Payload): { name: Json | undefined; args: Args | undefined } {
  const [name, args] = [field(payload, 'toolName'), argsOf(payload.toolArgs ?? payload.tool_input)];
  if ('toolName' in payload || typeof name !== 'string' || !Object.hasOwn(OWN_NAMES, name)) return { name, args };
  return { name: name === 'Edit' && args && !('path' in args) ? 'apply_patch' : OWN_NAMES[name], args };
}
