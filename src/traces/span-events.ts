/** A span, and the messages in it: the GenAI conventions, OpenInference, and the libraries that stray from both. */
import type { HostEvent } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import { Conversation, isMessage } from './conversation.js';
import { plainMessage } from './framework-messages.js';
import type { Fields } from './trace.js';
import { fieldsOf, listOf, textOf, unquoted } from './values.js';

export interface Span {
  traceId: string;
  spanId: string;
  name: string;
  /** Milliseconds since 1970, with fractions. */
  start: number;
  end: number;
  /** Plain values by key, the resource's included. */
  attributes: Fields;
  /** Set when the span's status is an error: its message, which may be empty. */
  error?: string;
}

const SPEAKERS = ['user', 'assistant', 'model', 'tool', 'function'];
const SESSION_KEYS = [
  'gen_ai.conversation.id',
  'session.id',
  'gcp.vertex.agent.session_id',
  'langfuse.session.id',
  'langsmith.metadata.session_id',
  'langsmith.metadata.thread_id',
  'langsmith.metadata.conversation_id',
  'traceloop.association.properties.session_id',
  'traceloop.association.properties.thread_id',
];

export function first(span: Span, keys: string[]): unknown {
  for (const key of keys) if (span.attributes[key] !== undefined) return span.attributes[key];
  return undefined;
}

/** The conversation that the span names, if it names one. */
export function conversationOf(span: Span): string | undefined {
  const id = first(span, SESSION_KEYS);
  return typeof id === 'number' ? String(id) : textOf(id);
}

/** Rebuilds the list that was flattened into keys such as `<prefix>0.message.tool_calls.0.tool_call.id`. */
function unflatten(attributes: Fields, prefix: string): unknown[] {
  const root: Fields = Object.create(null);
  for (const key of Object.keys(attributes)) {
    if (!key.startsWith(prefix)) continue;
    const steps = key.slice(prefix.length).split('.', 12);
    const path = steps.filter((step) => !['message', 'tool_call', 'message_content'].includes(step));
    let node = root;
    for (const step of path.slice(0, -1)) {
      if (!isMap(node[step])) node[step] = Object.create(null);
      node = node[step] as Fields;
    }
    node[path.at(-1) ?? ''] = attributes[key];
  }
  return Object.values(root)
    .filter(isMap)
    .map(({ tool_calls, contents, ...message }) => ({
      ...(isMap(contents) && { content: Object.values(contents) }),
      ...message,
      tool_calls: Object.values(fieldsOf(tool_calls)),
    }));
}

/** LangSmith and Langfuse keep a model's whole request and reply, in the shape that the caller used. */
function exchangeOf({ attributes }: Span): { request: unknown; reply: unknown } | undefined {
  if (/^(llm|chat_model)$/.test(String(attributes['langsmith.span.kind'])))
    return { request: attributes['gen_ai.prompt'], reply: attributes['gen_ai.completion'] };
  if (attributes['langfuse.observation.type'] !== 'generation') return undefined;
  return { request: attributes['langfuse.observation.input'], reply: attributes['langfuse.observation.output'] };
}

function requested(span: Span): unknown[] {
  const request = unquoted(exchangeOf(span)?.request);
  const { messages, input, contents } = fieldsOf(request);
  // Langfuse lists the tools' definitions among the messages.
  const isDefinition = (message: unknown): boolean =>
    fieldsOf(message).role === 'tool' && !fieldsOf(message).tool_call_id && isMap(fieldsOf(message).content);
  return listOf(messages ?? input ?? contents ?? request)
    .flat()
    .filter((message) => !isDefinition(message));
}

function replied(span: Span): unknown[] {
  const reply = unquoted(exchangeOf(span)?.reply);
  if (typeof reply === 'string') return [{ role: 'assistant', content: reply }];
  const { generations, choices, output } = fieldsOf(reply);
  const [best] = listOf(generations ?? choices).flat();
  return [fieldsOf(best).message ?? output ?? reply ?? []].flat();
}

/** Pydantic AI's first format kept all in one list, with the reply as a choice. */
function eventMessages({ attributes }: Span, isReply: boolean): unknown[] {
  const events = 'gen_ai.operation.name' in attributes ? listOf(unquoted(attributes.events)).map(fieldsOf) : [];
  return events.filter((event) => 'message' in event === isReply).map((event) => event.message ?? event);
}

function messagesIn(span: Span): unknown[] {
  const { attributes } = span;
  return [
    ...requested(span),
    ...eventMessages(span, false),
    ...listOf(unquoted(attributes['gen_ai.input.messages'] ?? attributes['ai.prompt.messages'])),
    ...listOf(fieldsOf(unquoted(attributes['gcp.vertex.agent.llm_request'])).contents),
    ...unflatten(attributes, 'llm.input_messages.'),
    ...unflatten(attributes, 'gen_ai.prompt.'),
  ];
}

function messagesOut(span: Span): unknown[] {
  const { attributes } = span;
  const reply = fieldsOf(unquoted(attributes['gcp.vertex.agent.llm_response'])).content;
  const plain = textOf(attributes['gen_ai.output']);
  return [
    ...listOf(unquoted(attributes['gen_ai.output.messages'])),
    ...(reply ? [reply] : []),
    ...replied(span),
    ...eventMessages(span, true),
    ...(plain && !plain.startsWith('[{"tool.name"') ? [{ role: 'assistant', content: plain }] : []),
    ...unflatten(attributes, 'llm.output_messages.'),
    ...unflatten(attributes, 'gen_ai.completion.'),
  ];
}

/** The conversation that a model's span holds. Later spans repeat it, so the caller must drop what it has seen. */
export function messageEvents(span: Span): HostEvent[] {
  const conversation = new Conversation(span.traceId);
  const at = (time: number) => (message: unknown) => {
    const fields = plainMessage(message);
    const known = 'role' in fields ? SPEAKERS.includes(fields.role as string) : isMessage(fields);
    return known ? conversation.eventsOf(fields).map((event) => ({ ...event, time })) : [];
  };
  return [...messagesIn(span).flatMap(at(span.start)), ...messagesOut(span).flatMap(at(span.end))];
}
