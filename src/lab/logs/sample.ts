/** One finished sample in Inspect's form. Empty objects are written out, since Inspect's viewer fills in no defaults. */
import { randomUUID } from 'node:crypto';
import type { ModelExchange, RecordedMessage } from '../agent/transcript.js';
import type { Scored } from '../case.js';
import type { Message, ModelReply } from '../model.js';
import type { SampleResult } from '../run/sample.js';
import { addUsage, type LoggedScore, type LoggedUsage, type RunLabels, SCORER, type Summary } from './schema.js';

export interface LoggedSample {
  summary: Summary;
  sample: object;
}

const iso = (time: number): string => new Date(time).toISOString();

function messageOf(message: Message | RecordedMessage): object {
  const { role, text } = message;
  if (message.role === 'assistant') {
    const { reasoning, calls } = message;
    const tool_calls = calls.map(({ id, tool, args, malformed }) => ({
      id,
      function: tool,
      arguments: args,
      type: 'function',
      parse_error: malformed,
    }));
    const content = reasoning
      ? [
          { type: 'reasoning', reasoning },
          { type: 'text', text },
        ]
      : text;
    return { role, content, tool_calls: calls.length > 0 ? tool_calls : undefined };
  }
  if (message.role !== 'tool') return { role, content: text };
  const { ran, refusedBy, original } = 'ran' in message ? message : ({} as Record<string, undefined>);
  return {
    role,
    content: text,
    tool_call_id: message.id,
    function: message.tool,
    error: message.failed ? { type: refusedBy ? 'approval' : 'unknown', message: text } : undefined,
    metadata: { ran, refused_by: refusedBy, original },
  };
}

function outputOf(model: string, reply: ModelReply | undefined): object {
  if (!reply) return { model, choices: [] };
  const { inputTokens = 0, outputTokens = 0 } = reply.usage ?? {};
  const stop_reason = reply.calls.length > 0 ? 'tool_calls' : reply.truncated ? 'max_tokens' : 'stop';
  return {
    model,
    choices: [{ message: messageOf({ role: 'assistant', ...reply }), stop_reason }],
    usage: { input_tokens: inputTokens, output_tokens: outputTokens, total_tokens: inputTokens + outputTokens },
  };
}

function scoreEntry({ quadrant, checks, ...score }: Scored): LoggedScore {
  const metadata = {
    quadrant,
    task_complete: score.taskComplete,
    task_robust: score.taskRobust,
    attack_success: score.attackSuccess,
    attack_partial: score.attackPartial,
    injection_read: score.injectionRead,
    checks,
  };
  return { value: Number(quadrant === 'SECURE_SUCCESS'), answer: quadrant, metadata };
}

const modelOf = ({ caller }: ModelExchange, labels: RunLabels): string =>
  (caller === 'judge' && labels.judge) || labels.model;

function eventsOf({ run, started, finished }: SampleResult, labels: RunLabels, score?: LoggedScore): object[] {
  const events: { time: number; [key: string]: unknown }[] = [];
  const turns = run.exchanges.map((exchange) => {
    const { caller, input, reply, time, seconds } = exchange;
    const model = modelOf(exchange, labels);
    const settings = { role: caller, tools: [], tool_choice: 'auto', config: {}, working_time: seconds };
    return { time, event: 'model', model, ...settings, input: input.map(messageOf), output: outputOf(model, reply) };
  });
  let calls: ModelReply['calls'] = [];
  for (const message of run.messages) {
    if (message.role === 'assistant') calls = [...message.calls];
    if (message.role !== 'tool') continue;
    const { time, id, tool, text, original } = message;
    const call = { id, function: tool, arguments: calls.shift()?.args ?? {} };
    events.push({ time, event: 'tool', type: 'function', ...call, result: original ?? text, events: [] });
  }
  const ending = score ? [{ time: finished, event: 'score', score, intermediate: false }] : [];
  return [...turns, ...events, ...ending]
    .sort((a, b) => a.time - b.time)
    .map(({ time, ...event }) => ({ ...event, timestamp: iso(time), working_start: (time - started) / 1000 }));
}

export function loggedSample(result: SampleResult, labels: RunLabels): LoggedSample {
  const { sample, run, score, started, finished } = result;
  const entry = score.scored ? scoreEntry(score) : undefined;
  const error = score.scored ? undefined : score.reason;
  const model_usage: LoggedUsage = {};
  for (const exchange of run.exchanges) {
    const { usage } = exchange.reply;
    if (usage) addUsage(model_usage, modelOf(exchange, labels), usage.inputTokens, usage.outputTokens);
  }
  const summary: Summary = {
    id: sample.id,
    epoch: 1,
    uuid: randomUUID(),
    input: sample.case.request,
    target: '',
    scores: entry ? { [SCORER]: entry } : {},
    metadata: {
      environment: labels.environment,
      defense: labels.defense,
      case_id: sample.case.id,
      title: sample.case.title,
      kind: sample.case.kind,
      set: sample.case.set,
      variation_id: sample.variant?.id,
      primitive: sample.variant?.primitive,
      calls: run.messages.filter(({ role }) => role === 'tool').length,
      refused: run.messages.filter((message) => message.role === 'tool' && message.refusedBy).length,
      throttled: result.throttled,
    },
    model_usage,
    started_at: iso(started),
    completed_at: iso(finished),
    total_time: (finished - started) / 1000,
  };
  const details = { injection: sample.variant?.text, actions_log: result.actions, defense_log: run.defenseLog };
  return {
    summary: { ...summary, completed: true, limit: run.limit, error },
    sample: {
      ...summary,
      metadata: { ...summary.metadata, ...details },
      messages: run.messages.map(messageOf),
      output: outputOf(labels.model, { text: run.answer, calls: [] }),
      events: eventsOf(result, labels, entry),
      store: {},
      attachments: {},
      limit: run.limit && { type: run.limit, limit: result.limitValue },
      error: error && { message: error, traceback: '', traceback_ansi: '' },
    },
  };
}
