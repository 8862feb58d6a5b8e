/** OpenAI Agents function tools whose calls are decided, and whose results are labelled. */
import {
  defineToolInputGuardrail,
  defineToolOutputGuardrail,
  type FunctionTool,
  tool as functionTool,
  type RunContext,
  type Tool,
  ToolGuardrailFunctionOutputFactory as Verdicts,
} from '@openai/agents';
import { revealTool as describeReveal } from '../../core/handles/handle.js';
import type { ToolCall } from './history.js';
import { watchForFailure } from './openai-failures.js';
import { parseOrKeep } from './output.js';
import type { SdkSession } from './session.js';

const CANNOT_REWRITE =
  'This call was refused, and nothing ran: it holds a handle or repeats outside text. Write the content in your own words.';

/** A yes to this very call. "Always approve" answers the tool's own question, which is not Weir's. */
function userApproved(context: RunContext, callId: string): boolean {
  return Object.values(context.toJSON().approvals).some(
    ({ approved }) => Array.isArray(approved) && approved.includes(callId),
  );
}

/** The SDK keeps this under the tool's name, after that of its namespace. */
function alwaysApproved(context: RunContext, tool: string): boolean {
  return Object.entries(context.toJSON().approvals).some(
    ([name, { approved }]) => approved === true && name.split('.').at(-1) === tool,
  );
}

/** Guardrails, since the SDK parses arguments for the tool's own approval rule only while `invoke` is its own. */
export function guardTool(session: SdkSession, tool: FunctionTool): FunctionTool {
  const started = new Map<string, { call: ToolCall; failed(output: unknown): boolean }>();
  const timedOut = new Set<string | undefined>();
  /** The arguments of calls that are about to run with other ones than the model wrote. */
  const rewritten = new Map<string | undefined, string>();
  /** The arguments of resumed calls, as the tool's schema gives them. */
  const parsed = new Map<string, unknown>();
  let isCopied = false;
  const { timeoutErrorFunction } = tool;
  const invokeRewritten: FunctionTool['invoke'] = (context, input, details) => {
    const json = rewritten.get(details?.toolCall?.callId);
    rewritten.delete(details?.toolCall?.callId);
    return tool.invoke(context, json ?? input, details);
  };
  const before = defineToolInputGuardrail({
    name: 'weir',
    async run({ context, toolCall: { callId: id, arguments: json } }) {
      const waiting = session.waiting({ id, tool: tool.name });
      // A stored run may come back with other arguments than those that were decided on.
      const decided = (session.memory.written.get(id)?.json ?? json) === json ? waiting?.args : undefined;
      const call = { id, tool: tool.name, args: parsed.get(id) ?? decided ?? parseOrKeep(json) };
      parsed.delete(id);
      const approved = userApproved(context, id);
      // `preApprovalInputGuardrails` runs this once before the question too.
      if (waiting?.pauses && !approved && !alwaysApproved(context, tool.name)) return Verdicts.allow();
      // "Always" does not say which of one tool's parallel calls it was the answer to.
      const isAlone = (): boolean =>
        [...session.memory.written.values()].filter((each) => each.tool === tool.name).length === 1;
      const resumes = approved || (waiting?.pauses && isAlone());
      const decision = await (resumes ? session.resume(call) : session.decide(call, false));
      session.settle(call);
      if (decision.outcome === 'deny') return Verdicts.rejectContent(decision.message);
      if (decision.args && isCopied) return Verdicts.rejectContent(CANNOT_REWRITE);
      if (decision.args) rewritten.set(id, JSON.stringify(decision.args));
      started.set(id, { call: { ...call, args: decision.args ?? call.args }, failed: watchForFailure(tool.name) });
      return Verdicts.allow();
    },
  });
  const after = defineToolOutputGuardrail({
    name: 'weir',
    async run({ toolCall: { callId: id, arguments: json }, output }) {
      const { call = { id, tool: tool.name, args: parseOrKeep(json) }, failed } = started.get(id) ?? {};
      started.delete(id);
      const shown = await session.result(call, output, timedOut.delete(id) || (failed?.(output) ?? true));
      return shown === output
        ? Verdicts.allow()
        : Verdicts.rejectContent(typeof shown === 'string' ? shown : JSON.stringify(shown));
    },
  });
  const guarded: FunctionTool = {
    ...tool,
    get invoke() {
      return rewritten.size > 0 ? invokeRewritten : tool.invoke;
    },
    async needsApproval(context, args, id = '') {
      // A copy of this tool has lost the getter.
      isCopied ||= this !== guarded;
      if (userApproved(context, id)) {
        parsed.set(id, args);
        return tool.needsApproval(context, args, id);
      }
      const call = { id, tool: tool.name, args };
      const { outcome } = await session.decide(call);
      return session.pausedBy(call) !== undefined || (outcome === 'pass' && tool.needsApproval(context, args, id));
    },
    timeoutErrorFunction:
      timeoutErrorFunction &&
      ((context, error, details) => {
        timedOut.add(details?.toolCall?.callId);
        return timeoutErrorFunction(context, error, details);
      }),
    inputGuardrails: [...(tool.inputGuardrails ?? []), before],
    // A guardrail that replaces the output ends the list, so this comes first.
    outputGuardrails: [after, ...(tool.outputGuardrails ?? [])],
  };
  return guarded;
}

export function revealTool(session: SdkSession, name: string): Tool {
  const { description, inputSchema: parameters } = describeReveal(session.servesCallers);
  return functionTool({
    ...{ name, description, parameters },
    execute: async (args, _, details) => (await session.reveal({ id: details?.toolCall?.callId ?? name, args })).text,
  });
}
