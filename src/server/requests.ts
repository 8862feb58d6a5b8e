/** The bodies that the service accepts. The OpenAPI document is made from these. */
import * as z from 'zod';
import type { Args, HostAbilities, HostEvent, Json } from '../core/model/events.js';

const name = z.string().min(1).max(1024);
const flag = (description: string) => z.boolean().optional().describe(description);
/** Not `z.record`, whose copy would drop an argument named `__proto__` that the tool still gets. */
const args = z
  .custom<Args>((value) => typeof value === 'object' && value !== null && !Array.isArray(value), 'expected an object')
  .meta({ type: 'object' });

const common = {
  session: name.describe("Any text that names the session. Each agent's names are its own."),
  cwd: z.string().max(8192).optional().describe("The working directory. A session's first is its project root."),
  agent: name.optional().describe('The subagent that caused the event.'),
  time: z.number().optional().describe("Ignored: the service's clock is used."),
  afterGap: flag('An earlier event of this session may not have arrived. The same as a `lost` event first.'),
};
const mediated = flag('The host keeps a result from the model unless it is stored, so a missing one exposes nothing.');
const canReveal = flag("The host offers the model `reveal`, and runs a call with its decision's `args`.");
const contextValue = z.union([z.string(), z.number(), z.boolean()]);
const served = {
  context: z
    .record(
      z.string(),
      contextValue.nullable().transform((value) => value ?? ''),
    )
    .optional()
    .describe('Whom the session serves. A key never changes its value.'),
  wholeContext: flag("Reject the event if `context` lacks one of the session's keys."),
};
const tool = { id: name.optional().describe("The host's id for the call."), tool: name, args };

export const EVENT = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('start'),
    ...common,
    source: z.enum(['new', 'clear', 'resume', 'fork']),
    parent: name.optional().describe('The session that was forked.'),
    ...served,
  }),
  z.strictObject({
    type: z.literal('prompt'),
    ...common,
    text: z.string(),
    origin: z.enum(['user', 'agent', 'outside']).optional().describe('Only `user`, the default, vouches.'),
    fromTool: z
      .enum(['own', 'other'])
      .optional()
      .describe('A tool sent it to an agent of its own, in this session or another.'),
    ...served,
  }),
  z.strictObject({
    type: z.literal('call'),
    ...common,
    ...tool,
    canAsk: flag('The host will ask its user on an `ask`. Ignored when the call waits for a reviewer.'),
    answered: name.optional().describe("The question to which the host's user has said yes. Any other is a refusal."),
    asksInTurn: flag("The user's answer comes before the agent's next call, and a no is not reported."),
    resumes: name.optional().describe('The approved question whose very call this is. It then runs once.'),
    cannotWithhold: flag("The model will read this call's result, whatever Weir says of it."),
    mayGoUnreported: flag("The host may never report this call's result."),
    canReveal,
    mediated,
  }),
  z.strictObject({
    type: z.literal('result'),
    ...common,
    ...tool,
    text: z.union([z.array(z.string()), z.string()]).describe('The text blocks that the model reads.'),
    structured: z.custom<Json>().optional().describe('Content that came already parsed.'),
    opaque: flag('The result also held something unreadable, such as an image.'),
    failed: flag('The call failed, and `text` is the error.'),
    canReplace: flag('The host will give the model `replacement` instead.'),
    canReveal,
    mediated,
  }),
  z.strictObject({ type: z.literal('lost'), ...common }),
  z.strictObject({ type: z.literal('answer'), ...common, text: z.string() }),
]);

/** The body as the guard takes it. */
export function eventOf({ afterGap: _, ...body }: z.infer<typeof EVENT>): HostEvent {
  if (body.type === 'prompt') return { origin: 'user', ...body };
  if (body.type !== 'call' && body.type !== 'result') return body;
  const { canAsk, answered, asksInTurn, mayGoUnreported, cannotWithhold, canReplace, canReveal, mediated, ...event } =
    body as typeof body & HostAbilities;
  const host = { canAsk, answered, asksInTurn, mayGoUnreported, cannotWithhold, canReplace, canReveal, mediated };
  return event.type === 'call' ? { ...event, host } : { ...event, text: [event.text].flat(), host };
}

const via = z.enum(['api', 'console', 'cli']).optional().describe('Where the reviewer acted. Default: `api`.');

export const ANSWER = z.strictObject({
  approved: z.boolean(),
  by: z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("Who answered, where many share a token. Its holder's name then joins `via`."),
  reason: z.string().max(2000).optional().describe("Why. The agent's application can read it."),
  once: flag('The yes is for this call only, whatever else the question covers.'),
  via,
  unseen: flag('Approve the call although its question is `truncated`.'),
});

export const REVOCATION = z.strictObject({ via });

export const RECALL = z.strictObject({ session: common.session, from: z.int().min(0).optional() });

export const ERASURE = z.strictObject({
  session: z.string().min(1).max(2048).optional().describe("Its `key`, or with `agent` that agent's name for it."),
  context: z.record(z.string(), contextValue).optional().describe('All the sessions that have each of these values.'),
  agent: name.optional().describe("Only this agent's."),
});
