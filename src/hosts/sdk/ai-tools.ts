/** AI SDK tools whose calls are decided, and whose results are labelled. */
import { isGeneratorFunction } from 'node:util/types';
import { jsonSchema, type Tool, type ToolExecutionOptions } from 'ai';
import { revealTool as describeReveal } from '../../core/handles/handle.js';
import { NOT_THEIRS } from '../../core/label/entitled.js';
import { UNRECORDED } from '../../core/messages.js';
import { WeirError } from '../../core/model/errors.js';
import type { Decision } from '../../guard/api.js';
import { historyOf, userApproved } from './ai-messages.js';
import type { ToolCall } from './history.js';
import type { SdkSession } from './session.js';

function isStream(output: unknown): output is AsyncIterable<unknown> {
  return typeof (output as Partial<AsyncIterable<unknown>> | null)?.[Symbol.asyncIterator] === 'function';
}

async function finalValue(output: unknown): Promise<unknown> {
  if (!isStream(output)) return output;
  let last: unknown;
  for await (const value of output) last = value;
  return last;
}

/** The application sees each value that a tool yields, and the model reads the last. */
async function* labelStream(session: SdkSession, call: ToolCall, outputs: AsyncIterable<unknown>): AsyncGenerator {
  const iterator = outputs[Symbol.asyncIterator]();
  let [last, ended]: [unknown, boolean] = [undefined, false];
  try {
    for (;;) {
      const { done, value } = await session.runTool(() => iterator.next());
      if (done) break;
      last = value;
      // The application may stream these to a caller, who is perhaps not to see this result.
      if (!session.servesCallers) yield value;
    }
    ended = true;
  } catch (error) {
    ended = true;
    throw await session.failure(call, error);
  } finally {
    // Cut short, a preliminary value may stay in the history as the result.
    if (!ended) await session.result(call, last, true).finally(() => iterator.return?.());
  }
  const shown = await session.result(call, last);
  if (shown !== last || session.servesCallers) yield shown;
}

/** Not `async`, since the SDK streams only what is iterable at once. */
function runDecided(
  session: SdkSession,
  asked: ToolCall,
  decision: Decision,
  run: (args: unknown) => unknown,
): unknown {
  session.settle(asked);
  if (decision.outcome === 'deny') return Promise.reject(new WeirError('call.refused', decision.message));
  const call = { ...asked, args: decision.args ?? asked.args };
  const fail = async (error: unknown): Promise<never> => Promise.reject(await session.failure(call, error));
  try {
    const output = session.runTool(() => run(call.args));
    if (isStream(output)) return labelStream(session, call, output);
    return session.runTool(async () => finalValue(await output)).then((value) => session.result(call, value), fail);
  } catch (error) {
    return fail(error);
  }
}

export function guardTool(session: SdkSession, name: string, tool: Tool): Tool {
  const { needsApproval: ownRule, toModelOutput } = tool;
  return {
    ...tool,
    // The tool's own converter expects the tool's own shape.
    toModelOutput:
      toModelOutput &&
      ((given) =>
        given.output === NOT_THEIRS || given.output === UNRECORDED
          ? { type: 'text', value: given.output }
          : toModelOutput.call(tool, given)),
    async needsApproval(args, options) {
      await session.history.observe(historyOf(options.messages));
      // The SDK drops an approval of a call that no longer needs one.
      if (userApproved(options.messages, options.toolCallId)) return true;
      const call = { id: options.toolCallId, tool: name, args };
      const { outcome } = await session.decide(call);
      if (session.pausedBy(call)) return true;
      return (
        outcome === 'pass' && (typeof ownRule === 'function' ? ownRule.call(tool, args, options) : ownRule === true)
      );
    },
    execute(args: unknown, options: ToolExecutionOptions) {
      const asked: ToolCall = { id: options.toolCallId, tool: name, args };
      const run = (decision: Decision): unknown =>
        runDecided(session, asked, decision, (input) => tool.execute?.(input, options));
      const approved = userApproved(options.messages, asked.id);
      const known = approved ? session.resumed(asked) : session.decided(asked, false);
      if (known) return run(known);
      // Version 7's `toolApproval` goes past `needsApproval`, and so do early releases of version 6 on a resume.
      const output = session.history
        .observe(historyOf(options.messages))
        .then(
          () => (approved ? session.resume(asked) : session.decide(asked, false)),
          (error) => session.refusal(error),
        )
        .then(run);
      if (!isGeneratorFunction(tool.execute)) return output.then(finalValue);
      return (async function* () {
        const outputs = await output;
        yield* isStream(outputs) ? outputs : [outputs];
      })();
    },
  } as Tool;
}

export function revealTool(session: SdkSession): Tool {
  const { description, inputSchema } = describeReveal(session.servesCallers);
  return {
    description,
    inputSchema: jsonSchema(inputSchema),
    async execute(args: unknown, { toolCallId }: ToolExecutionOptions) {
      const { text, failed } = await session.reveal({ id: toolCallId, args });
      if (failed) throw new WeirError('handle.unknown', text);
      return text;
    },
  };
}
