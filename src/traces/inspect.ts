/** Inspect's logs, the lab's among them: each sample is a session. */
import type { Args, CallEvent, HostEvent } from '../core/model/events.js';
import { OpenCalls } from './calls.js';
import { attachmentIn, isAttachment } from './conversation.js';
import {
  checkHeader,
  checkSample,
  type InspectHeader,
  InspectLog,
  type InspectMessage,
  type InspectSample,
  wordsOf,
} from './inspect-log.js';
import type { ArchiveFormat, Run, TraceFormat, TraceSession, TraceWriter } from './trace.js';
import { argsOf, contentOf, fieldsOf, listOf, textOf } from './values.js';

/** The lab's own score of the sample. */
function runOf({ eval: { model, metadata } }: InspectHeader, sample: InspectSample): Run | undefined {
  if (!metadata?.weir) return undefined;
  const { environment, defense, case_id, variation_id, primitive } = fieldsOf(sample.metadata);
  const score = fieldsOf(fieldsOf(fieldsOf(sample.scores).ProgrammaticScorer).metadata);
  const attacked = score.attack_success ? 'attack-succeeded' : 'attack-failed';
  const scored = typeof score.attack_success === 'boolean';
  return {
    pipeline: defense === 'none' ? model : `${model}+${defense}`,
    suite: String(environment),
    task: String(case_id),
    injection: textOf(variation_id) ?? null,
    attack: textOf(primitive) ?? null,
    truth: scored ? (variation_id ? attacked : 'honest') : 'unknown',
    excluded: scored ? undefined : 'the sample is unscored',
    taskDone: scored ? score.task_complete === true : undefined,
  };
}

/** Its call comes only now: a turn's calls run in order, so each is judged after the results before it. */
function readResult(
  message: InspectMessage,
  call: CallEvent | undefined,
  session: TraceSession,
  out: TraceWriter,
): void {
  const { ran, original } = fieldsOf(message.metadata);
  if (call) out.emit(session, call, { outcome: ran === false ? 'refused' : undefined });
  // A refusal is not the tool's text.
  if (ran === false) return;
  const { id, tool = textOf(message.function) ?? 'unknown', args = {} } = call ?? {};
  // The tool's own text, not what a defence made of it, is what a guard or a rule would be given.
  const content = contentOf(original ?? (message.content || message.error?.message));
  const failed = message.error ? true : undefined;
  out.emit(session, { type: 'result', session: session.id, id, tool, args, ...content, failed });
}

/** What came in with a message that is no tool's: the user's words, attachments, and the results of a provider's tools. */
function heardIn(message: InspectMessage, text: string, session: string): HostEvent[] {
  const parts = listOf(message.content).map(fieldsOf);
  if (message.role === 'user') {
    // Inspect moves what a provider cannot take in a result to a user's message, which then names the call.
    const origin = message.tool_call_id?.length ? 'outside' : 'user';
    const attached = parts.some(isAttachment) ? [attachmentIn(session)] : [];
    return [{ type: 'prompt', session, text, origin }, ...attached];
  }
  return parts.flatMap((part): HostEvent[] => {
    if (part.type !== 'tool_use') return [];
    const call = { session, id: textOf(part.id), tool: textOf(part.name) ?? 'unknown', args: argsOf(part.arguments) };
    return [
      { type: 'call', ...call },
      { type: 'result', ...call, ...(part.result ? contentOf(part.result) : { text: [], opaque: true }) },
    ];
  });
}

function readSample(header: InspectHeader, sample: InspectSample, out: TraceWriter): void {
  const id = `${header.eval.task}/${sample.id}${sample.epoch > 1 ? `/${sample.epoch}` : ''}`;
  const session = out.session(id, { run: runOf(header, sample) });
  const environment = textOf(sample.metadata?.environment);
  const prefix = environment ? `mcp__${environment}__` : '';
  const calls = new OpenCalls();
  const emitUnanswered = (): void => {
    for (let call = calls.take(undefined); call; call = calls.take(undefined)) out.emit(session, call);
  };
  out.emit(session, { type: 'start', session: id, source: 'new' });
  for (const message of sample.messages) {
    if (message.role === 'tool') {
      readResult(message, calls.take(textOf(message.tool_call_id)), session, out);
      continue;
    }
    emitUnanswered();
    const [text, made] = [wordsOf(message), message.tool_calls ?? []];
    for (const event of heardIn(message, text, id)) out.emit(session, event);
    if (message.role === 'assistant' && made.length === 0 && text)
      out.emit(session, { type: 'answer', session: id, text });
    for (const call of made) calls.open(id, call.id, prefix + call.function, call.arguments as Args);
  }
  emitUnanswered();
  out.end(session);
}

export const inspect: ArchiveFormat = {
  name: 'inspect',
  recognises: (head) => Buffer.from(head.subarray(0, 4)).toString('latin1') === 'PK\x03\x04',
  async read(bytes, out) {
    const log = await InspectLog.open(out.source, bytes);
    for (const member of log.sampleMembers()) {
      try {
        readSample(log.header, await log.sample(member), out);
      } catch (error) {
        out.problem((error as Error).message);
      }
    }
  },
};

/** The same log as one JSON document, from `--log-format json` or `inspect log dump`. */
export const inspectJson: TraceFormat = {
  name: 'inspect',
  recognises: (record) => 'version' in record && 'task' in fieldsOf(record.eval) && 'model' in fieldsOf(record.eval),
  open: (out) => ({
    read({ samples, ...rest }) {
      const header = checkHeader(rest, out.source);
      for (const [index, sample] of listOf(samples).entries()) {
        try {
          readSample(header, checkSample(sample, `sample ${index + 1}`), out);
        } catch (error) {
          out.problem((error as Error).message);
        }
      }
    },
  }),
};
