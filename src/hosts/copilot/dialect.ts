/** GitHub Copilot CLI's hooks. No objection is silence: `allow` would skip the user's own permission prompt. */
import type { HostEvent, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { digest } from '../../store/digest.js';
import type { Dialect, HookOutcome, Payload } from '../hooks/dialect.js';
import { mcpName } from '../hooks/mcp-names.js';
import { unhookedReads, withMentions } from '../hooks/mentions.js';
import {
  errorText,
  optionalText,
  placeOf,
  promptOrigin,
  startSource,
  textField,
  unknownHost,
  unreadable,
} from '../hooks/payload.js';
import { asDecided } from '../hooks/rewritten.js';
import { field, kindOf, toolOf } from './input.js';
import { lastAnswer, serversFor, sessionOfAgent } from './on-disk.js';

const HOST = 'copilot';
const NOT_THE_USER = /<system_notification>/;
/** What the host adds to the output of a command that has ended. */
const SHELL_STATUS = /\n?<(?:shellId: \S+ completed|exited) with exit code -?\d+>$/;

/** Subagents have sessions of their own, and here share the one that started them. */
function sessionOf(payload: Payload) {
  const [parent, own] = [field(payload, 'parentAgentId'), field(payload, 'sessionId')];
  const agent = optionalText(parent) ? (field(payload, 'agentId') ?? own) : undefined;
  const session = agent ? (payload.weir_session ?? parent) : own;
  if (!optionalText(session)) throw unreadable('has no text in `sessionId`');
  return placeOf(HOST, { session_id: session ?? null, cwd: payload.cwd ?? null, agent_id: agent ?? null });
}

/** An MCP tool is `SERVER-TOOL`, and no tool of the host's has a hyphen. */
function policyName(name: string, payload: Payload): string {
  const servers = [payload.weir_servers ?? [], 'github-mcp-server'].flat();
  return mcpName(name, '-', servers) ?? mcpName(name, '-', /^.+(?=-)/.exec(name)?.[0]) ?? `${HOST}:${name}`;
}

function callOf(payload: Payload) {
  const { name, args: given } = toolOf(payload);
  if (typeof name !== 'string' || name === '') throw unreadable('has no text in `toolName`');
  if (!given) throw unreadable('has no object in `toolArgs`');
  const args = kindOf(payload) === 'call' ? given : asDecided(given);
  // The host has no id for a call. It reports nothing of one that was declined, so the same arguments mean a yes.
  const id = digest(JSON.stringify([name, Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1))]));
  return { ...sessionOf(payload), id, tool: policyName(name, payload), args };
}

function resultOf(payload: Payload): HostEvent {
  const [call, result] = [callOf(payload), field(payload, 'toolResult')];
  const text = isJsonMap(result) ? field(result, 'textResultForLlm') : undefined;
  if (!isJsonMap(result) || typeof text !== 'string') return { type: 'result', ...call, text: [], opaque: true };
  // A call that the host or its user turned down is no yes.
  if (field(result, 'resultType') !== 'success')
    return { type: 'result', ...call, id: undefined, text: [text], failed: true };
  const binary = field(result, 'binaryResultsForLlm');
  const opaque = Array.isArray(binary) && binary.length > 0;
  const shown = call.tool === `${HOST}:bash` ? text.replace(SHELL_STATUS, '') : text;
  return { type: 'result', ...call, text: [shown], ...(opaque && { opaque }), host: { canReplace: true } };
}

function promptOf(payload: Payload): HostEvent[] {
  const [place, text] = [sessionOf(payload), textField(payload, 'prompt')];
  const origin = promptOrigin(text, NOT_THE_USER, place.agent);
  return [
    // If its parent is not known, a subagent starts exposed.
    ...(place.agent ? [{ type: 'start', ...place, source: 'resume' } as const] : []),
    { type: 'prompt', ...place, text, origin },
    ...unhookedReads(place, `${HOST}:view`, 'path', payload.weir_mentions),
  ];
}

function translate(payload: Payload): HostEvent[] {
  switch (kindOf(payload)) {
    case 'start': {
      const place = sessionOf(payload);
      return [{ type: 'start', ...place, source: place.agent ? 'resume' : startSource(payload) }];
    }
    case 'prompt':
      return promptOf(payload);
    case 'call': {
      const call = callOf(payload);
      // When a background command ends, the host reads its output to the model, and raises no hook.
      return [
        {
          type: 'call',
          ...call,
          host: { canAsk: true, asksInTurn: true, mayGoUnreported: call.args.mode === 'async' },
        },
      ];
    }
    case 'result':
      return [resultOf(payload)];
    case 'failure':
      return [{ type: 'result', ...callOf(payload), id: undefined, text: [errorText(payload)], failed: true }];
    case 'stop':
      return [{ type: 'answer', ...sessionOf(payload), text: optionalText(payload.weir_answer) ?? '' }];
    case 'other':
      return [];
    default:
      throw unknownHost();
  }
}

/** A line for the user's timeline. The host takes it only in place of an answer. */
function shown(message: string): Json {
  return { type: 'progress', message };
}

function answer(_: Payload, { decision, replacement, notice, context }: HookOutcome): Json | undefined {
  const { outcome = 'pass', message = '', args } = decision ?? {};
  const fields = {
    ...(outcome !== 'pass' && { permissionDecision: outcome, permissionDecisionReason: message }),
    ...(args && { modifiedArgs: args }),
    ...(replacement && {
      modifiedResult: { resultType: 'success', textResultForLlm: replacement.text.join('\n') || '(empty)' },
    }),
    ...(context && { additionalContext: context }),
  };
  if (Object.keys(fields).length > 0) return fields;
  return notice ? shown(notice) : undefined;
}

export const dialect: Dialect = {
  callEvents: ['preToolUse', 'PreToolUse'],
  cannotStopPrompts: true,
  complete(payload, home) {
    const [kind, cwd] = [kindOf(payload), optionalText(payload.cwd)];
    const [agent, parent, transcript] = ['agentId', 'parentAgentId', 'transcriptPath'].map((name) =>
      optionalText(field(payload, name)),
    );
    const isMcp = String(toolOf(payload).name).includes('-');
    return {
      ...(kind === 'prompt' ? withMentions(payload) : payload),
      ...(home && agent && parent && { weir_session: sessionOfAgent(home, agent, parent) }),
      ...(isMcp && cwd && { weir_servers: serversFor(cwd) }),
      ...(kind === 'stop' && !parent && transcript && { weir_answer: lastAnswer(transcript) ?? '' }),
    };
  },
  canWithhold: ({ host }) => !host?.mayGoUnreported,
  translate,
  answer,
  refuse(payload, reason): Json {
    const kind = payload && kindOf(payload);
    if (kind === 'result') return { modifiedResult: { resultType: 'success', textResultForLlm: reason } };
    if (kind && kind !== 'call') return shown(reason);
    const refusal = { permissionDecision: 'deny', permissionDecisionReason: reason };
    // VS Code runs this hook too, and may be the one that sent what could not be read.
    return kind ? refusal : { ...refusal, hookSpecificOutput: { hookEventName: 'PreToolUse', ...refusal } };
  },
};
