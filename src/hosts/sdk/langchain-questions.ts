/** Weir's questions as LangGraph interrupts, and which call an answer is for. */
import { isDeepStrictEqual } from 'node:util';
import { AIMessage } from '@langchain/core/messages';
import type { HITLRequest, HITLResponse, ToolCallRequest } from 'langchain';
import { toArgs } from './output.js';

type Call = ToolCallRequest['toolCall'];
/** `askedAt` orders a run's `__interrupt__`, which a checkpointer may store in any order. */
type Question = HITLRequest & { askedAt: number; questionId: string };

/** What LangGraph tells a task of itself. */
interface Task {
  thread_id?: string;
  checkpoint_map?: Record<string, string>;
  __pregel_checkpointer?: {
    getTuple(
      config: object,
    ): Promise<{ pendingWrites?: [task: string, channel: string, value: unknown][] } | undefined>;
  };
  __pregel_scratchpad?: {
    /** A resume that names no interrupt. Every interrupted task receives it. */
    nullResume?: unknown;
    /** The answers to this task's own interrupts. */
    resume?: unknown[];
    currentTaskInput?: { lg_tool_call?: unknown };
  };
}

export type Answer = { type: 'approve' } | { type: 'reject'; message?: string } | { type: 'unclear' };

const UNFINISHED = ['__interrupt__', '__resume__', '__error__'];

/** Read once for each resume, since the first task to finish changes it. */
const openByResume = new WeakMap<object, Promise<Partial<Question>[]>>();

function taskOf({ runtime }: ToolCallRequest): Task {
  return runtime.configurable ?? {};
}

function callsOfReply({ state }: ToolCallRequest): Call[] {
  return state.messages.findLast(AIMessage.isInstance)?.tool_calls ?? [];
}

/**
 * Without a checkpointer, an interrupted run can never go on. Calls that share one task get their answers by
 * position, which shifts when an earlier one no longer asks.
 */
export function canInterrupt(request: ToolCallRequest): boolean {
  const { __pregel_checkpointer: checkpointer, __pregel_scratchpad: pad } = taskOf(request);
  return Boolean(checkpointer && (pad?.currentTaskInput?.lg_tool_call || callsOfReply(request).length === 1));
}

export function isResumed(request: ToolCallRequest): boolean {
  const { nullResume, resume = [] } = taskOf(request).__pregel_scratchpad ?? {};
  return nullResume !== undefined || resume.length > 0;
}

/** All that the run waited on, whoever asked. Subagents' interrupts rise to the outermost graph. */
async function openQuestions(task: Task): Promise<Partial<Question>[]> {
  const configurable = { thread_id: task.thread_id, checkpoint_ns: '', checkpoint_id: task.checkpoint_map?.[''] };
  const writes = (await task.__pregel_checkpointer?.getTuple({ configurable }))?.pendingWrites ?? [];
  const finished = new Set(writes.flatMap(([id, channel]) => (UNFINISHED.includes(channel) ? [] : [id])));
  return writes
    .flatMap(([id, channel, value]) => (channel === '__interrupt__' && !finished.has(id) ? value : []))
    .map((interrupt) => (interrupt as { value?: Partial<Question> }).value ?? {});
}

function isAbout({ actionRequests }: Partial<Question>, { name, args }: Call): boolean {
  return (
    actionRequests?.some((action) => action.name === name && isDeepStrictEqual(toArgs(action.args), toArgs(args))) ??
    false
  );
}

/**
 * The decisions that may be meant for this call. A list can follow the order of the interrupts or that of the calls,
 * and under either it needs one decision for each open question.
 */
function decisionsFor(request: ToolCallRequest, open: Partial<Question>[], all: Answer[]): (Answer | undefined)[] {
  if (all.length !== open.length) return [];
  const calls = callsOfReply(request);
  const place = (question: Partial<Question>): number => calls.findIndex((call) => isAbout(question, call));
  const isOwn = (question: Partial<Question>): boolean => isAbout(question, request.toolCall);
  if (!open.every((question) => question.askedAt !== undefined && place(question) >= 0))
    return open.some(isOwn) ? all : [];
  const orders = [
    open.toSorted((a, b) => Number(a.askedAt) - Number(b.askedAt)),
    open.toSorted((a, b) => place(a) - place(b)),
  ];
  return orders.flatMap((order) => all.filter((_, index) => isOwn(order[index] ?? {})));
}

/**
 * The way to ask about this call, in the form of LangChain's human-in-the-loop middleware, so the same code can resume
 * either. Call this before the call can finish.
 */
export async function askerFor(request: ToolCallRequest): Promise<(description: string, questionId: string) => Answer> {
  const [task, { name, args }] = [taskOf(request), request.toolCall];
  const toAll = task.__pregel_scratchpad?.nullResume;
  const isList = typeof toAll === 'object' && toAll !== null;
  if (isList && !openByResume.has(toAll)) openByResume.set(toAll, openQuestions(task));
  const open = (isList && (await openByResume.get(toAll))) || [];
  return (description, questionId) => {
    const question: Question = {
      actionRequests: [{ name, args, description }],
      reviewConfigs: [{ actionName: name, allowedDecisions: ['approve', 'reject'] }],
      askedAt: performance.timeOrigin + performance.now(),
      questionId,
    };
    const response = request.runtime.interrupt?.(question) as Partial<HITLResponse> | undefined;
    const given = (Array.isArray(response?.decisions) ? response.decisions : []) as Answer[];
    const own = response === toAll ? decisionsFor(request, open, given) : given;
    const candidates = own.length > 0 ? own : given;
    const [first] = candidates;
    if (!candidates.some((decision) => decision?.type === 'approve'))
      return first?.type === 'reject' ? first : { type: 'reject' };
    return { type: own.length > 0 && own.every((decision) => decision?.type === 'approve') ? 'approve' : 'unclear' };
  };
}
