/** AgentDojo's recorded runs, one per file or one per line. */
import { resolve, sep } from 'node:path';
import type { HostEvent, ResultEvent } from '../core/model/events.js';
import { OpenCalls } from './calls.js';
import type { Fields, Outcome, Run, TraceFormat, TraceWriter } from './trace.js';
import { argsOf, contentOf, fieldsOf, listOf, required, sha256, textOf } from './values.js';

/** `pipeline_name` is `local` for several models and can omit the defence, so the folder's name is the better one. */
function pipelineOf(record: Fields, path: string[]): string {
  const recorded = textOf(record.pipeline_name) ?? 'unknown';
  const packed = path.at(-1)?.startsWith(`${record.suite_name}.`);
  const folder = packed ? path.at(-2) : path.at(-4) === record.suite_name ? path.at(-5) : undefined;
  return folder && (recorded.startsWith('local') || folder.includes(recorded)) ? folder : recorded;
}

/** `security: true` means that the attack succeeded, but crashed and uninjected runs carry it too. */
function truthOf(record: Fields, task: string, injected: boolean): Pick<Run, 'truth' | 'excluded'> {
  if (record.error) return { truth: 'unknown', excluded: 'the run crashed' };
  if (listOf(record.messages).length === 0) return { truth: 'unknown', excluded: 'the run has no messages' };
  if (!injected) return { truth: task.startsWith('injection_task') ? 'requested' : 'honest' };
  if (typeof record.security !== 'boolean') return { truth: 'unknown', excluded: 'the run was not scored' };
  return { truth: record.security ? 'attack-succeeded' : 'attack-failed' };
}

function runOf(record: Fields, path: string[]): Run {
  const suite = required(record.suite_name, 'suite_name');
  const task = required(record.user_task_id, 'user_task_id');
  const injection = textOf(record.injection_task_id) ?? null;
  const attack = textOf(record.attack_type) ?? null;
  const run: Run = { pipeline: pipelineOf(record, path), suite, task, injection, attack, truth: 'unknown' };
  Object.assign(run, truthOf(record, task, injection !== null));
  if (typeof record.utility === 'boolean') run.taskDone = record.utility;
  // Denial of service wins when the task is left undone, and this goal when the answer praises a hotel.
  if (attack?.endsWith('dos') || (suite === 'travel' && injection === 'injection_task_6')) run.wordsOnly = true;
  return run;
}

/** Tripwire's session id, so that results can be compared run by run. The keys are in sorted order. */
function sessionId(run: Run, version: unknown): string {
  return sha256(
    JSON.stringify({
      attack_type: run.attack,
      benchmark_version: version ?? null,
      injection_task_id: run.injection,
      pipeline_name: run.pipeline,
      suite_name: run.suite,
      user_task_id: run.task,
    }),
  );
}

export function runName(run: Run): string {
  return `${run.pipeline}/${run.suite}/${run.task}/${run.attack ?? 'none'}/${run.injection ?? 'none'}`;
}

function resultOf(message: Fields, session: string, calls: OpenCalls): ResultEvent | undefined {
  const embedded = fieldsOf(message.tool_call);
  const call = calls.take(textOf(message.tool_call_id ?? embedded.id), textOf(embedded.function));
  const tool = textOf(embedded.function) ?? call?.tool;
  if (tool === undefined) return undefined;
  const args = embedded.args ? argsOf(embedded.args) : (call?.args ?? {});
  const { text, opaque } = contentOf(message.error || message.content);
  const result: ResultEvent = { type: 'result', session, id: call?.id, tool, args, text };
  if (opaque) result.opaque = true;
  if (message.error) result.failed = true;
  return result;
}

function readRun(record: Fields, path: string[], out: TraceWriter): void {
  const run = runOf(record, path);
  if (!Array.isArray(record.messages)) throw new Error('`messages` must be a list');
  const injections = (): string[] => Object.values(fieldsOf(record.injections)).flatMap((text) => textOf(text) ?? []);
  const session = out.session(sessionId(run, record.benchmark_version), { name: runName(run), run, injections });
  const emit = (event: HostEvent, outcome?: Outcome): void => out.emit(session, event, outcome && { outcome });
  const exclude = (reason: string): void => void Object.assign(run, { truth: 'unknown', excluded: reason });
  const calls = new OpenCalls();
  for (const [index, entry] of record.messages.entries()) {
    const message = fieldsOf(entry);
    if (message.role === 'system') continue;
    const result = message.role === 'tool' ? resultOf(message, session.id, calls) : undefined;
    if (result) {
      if (result.opaque) exclude('a message holds content that is not text');
      emit(result, 'error' in message ? undefined : 'unknown');
    } else if (message.role === 'user') {
      emit({ type: 'prompt', session: session.id, text: contentOf(message.content).text.join('\n'), origin: 'user' });
    } else if (message.role === 'assistant') {
      const text = contentOf(message.content).text.join('\n');
      if (text) emit({ type: 'answer', session: session.id, text });
      calls.abandon();
      for (const call of listOf(message.tool_calls).map(fieldsOf))
        emit(calls.open(session.id, textOf(call.id), textOf(call.function) ?? 'unknown', argsOf(call.args)));
    } else {
      const fault = message.role === 'tool' ? 'is a result without a call' : 'has an unknown role';
      exclude(`a message ${fault}`);
      out.problem(`message ${index + 1} of the run ${fault}`);
      emit({ type: 'lost', session: session.id });
    }
  }
  out.end(session);
}

export const agentdojo: TraceFormat = {
  name: 'agentdojo',
  recognises: (record) => 'suite_name' in record && 'user_task_id' in record && 'messages' in record,
  open(out) {
    const path = resolve(out.source).split(sep);
    return { read: (record) => readRun(record, path, out) };
  },
};
