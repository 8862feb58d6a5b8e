/** What one OpenTelemetry span says: the GenAI conventions, OpenInference, and the exporters that stray from both. */
import type { CallEvent, HostEvent, ResultEvent } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import { Conversation } from './conversation.js';
import type { Fields } from './trace.js';
import { argsOf, contentOf, fieldsOf, listOf, textOf, unquoted } from './values.js';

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

const SESSION_KEYS = ['gen_ai.conversation.id', 'session.id', 'gcp.vertex.agent.session_id'];
const NAME_KEYS = ['gen_ai.tool.name', 'tool.name', 'ai.toolCall.name'];
const ID_KEYS = ['gen_ai.tool.call.id', 'tool.id', 'tool_call.id', 'ai.toolCall.id'];
const ARGS_KEYS = [
  'gen_ai.tool.call.arguments',
  'gcp.vertex.agent.tool_call_args',
  'gen_ai.tool.args',
  'ai.toolCall.args',
  'input.value',
];
const RESULT_KEYS = [
  'gen_ai.tool.call.result',
  'gcp.vertex.agent.tool_response',
  'gen_ai.output',
  'ai.toolCall.result',
  'output.value',
];

function first(span: Span, keys: string[]): unknown {
  for (const key of keys) if (span.attributes[key] !== undefined) return span.attributes[key];
  return undefined;
}

/** The conversation that the span names, if it names one. */
export function conversationOf(span: Span): string | undefined {
  const id = first(span, SESSION_KEYS);
  return typeof id === 'number' ? String(id) : textOf(id);
}

export function isToolSpan({ attributes }: Span): boolean {
  return (
    attributes['gen_ai.operation.name'] === 'execute_tool' ||
    attributes['openinference.span.kind'] === 'TOOL' ||
    'ai.toolCall.name' in attributes
  );
}

/** Exporters record results only on request. One that is missing is still something that the model read. */
function outputOf(span: Span): Pick<ResultEvent, 'text' | 'opaque' | 'failed'> {
  const output = first(span, RESULT_KEYS);
  const envelope = fieldsOf(typeof output === 'string' && !output.includes('"content"') ? undefined : unquoted(output));
  const isMcp = Array.isArray(envelope.content) && listOf(envelope.content).every((block) => fieldsOf(block).type);
  const content = contentOf(isMcp ? envelope.content : (output ?? (span.error || undefined)));
  const failed = span.error !== undefined || 'error.type' in span.attributes || envelope.isError === true;
  return { ...content, ...(output === undefined && { opaque: true }), ...(failed && { failed }) };
}

/** A tool span covers both the call and its result. */
export function toolEvents(span: Span): [CallEvent, ResultEvent] {
  const tool = textOf(first(span, NAME_KEYS)) ?? span.name.replace(/^execute_tool /, '');
  const id = textOf(first(span, ID_KEYS)) ?? span.spanId;
  const call = { session: span.traceId, id, tool, args: argsOf(first(span, ARGS_KEYS)) };
  return [
    { type: 'call', time: span.start, ...call },
    { type: 'result', time: Math.max(span.start, span.end), ...call, ...outputOf(span) },
  ];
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

function messagesIn({ attributes }: Span): unknown[] {
  return [
    ...listOf(unquoted(attributes['gen_ai.input.messages'] ?? attributes['ai.prompt.messages'])),
    ...listOf(fieldsOf(unquoted(attributes['gcp.vertex.agent.llm_request'])).contents),
    ...unflatten(attributes, 'llm.input_messages.'),
    ...unflatten(attributes, 'gen_ai.prompt.'),
  ];
}

function messagesOut({ attributes }: Span): unknown[] {
  const reply = fieldsOf(unquoted(attributes['gcp.vertex.agent.llm_response'])).content;
  const plain = textOf(attributes['gen_ai.output']);
  return [
    ...listOf(unquoted(attributes['gen_ai.output.messages'])),
    ...(reply ? [reply] : []),
    ...(plain && !plain.startsWith('[{"tool.name"') ? [{ role: 'assistant', content: plain }] : []),
    ...unflatten(attributes, 'llm.output_messages.'),
    ...unflatten(attributes, 'gen_ai.completion.'),
  ];
}

/** The conversation that a model's span holds. Later spans repeat it, so the caller must drop what it has seen. */
export function messageEvents(span: Span): HostEvent[] {
  const conversation = new Conversation(span.traceId);
  const at = (time: number) => (message: unknown) => {
    const fields = fieldsOf(message);
    const known = ['user', 'assistant', 'model', 'tool'].includes(fields.role as string);
    return known ? conversation.eventsOf(fields).map((event) => ({ ...event, time })) : [];
  };
  return [...messagesIn(span).flatMap(at(span.start)), ...messagesOut(span).flatMap(at(span.end))];
}
