/** The call and the result in a tool's span, under the keys and wrappers that each tracing library uses. */
import { parsePython } from '../core/label/formats/python.js';
import type { Args, CallEvent, ResultEvent } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import { fromLangChain } from './framework-messages.js';
import { first, type Span } from './span-events.js';
import type { Fields } from './trace.js';
import { argsOf, contentOf, fieldsOf, listOf, parseJson, textOf, unquoted } from './values.js';

const KIND_KEYS = [
  'openinference.span.kind',
  'traceloop.span.kind',
  'langsmith.span.kind',
  'langfuse.observation.type',
];
const NAME_KEYS = ['gen_ai.tool.name', 'tool.name', 'ai.toolCall.name', 'traceloop.entity.name'];
const ID_KEYS = ['gen_ai.tool.call.id', 'tool.id', 'tool_call.id', 'ai.toolCall.id'];
const ARGS_KEYS = [
  'gen_ai.tool.call.arguments',
  'gcp.vertex.agent.tool_call_args',
  'gen_ai.tool.args',
  'ai.toolCall.args',
  'input.value',
  'tool_arguments',
  'traceloop.entity.input',
  'langfuse.observation.input',
  'gen_ai.prompt',
];
const RESULT_KEYS = [
  'gen_ai.tool.call.result',
  'gcp.vertex.agent.tool_response',
  'gen_ai.output',
  'ai.toolCall.result',
  'output.value',
  'tool_response',
  'traceloop.entity.output',
  'langfuse.observation.output',
  'gen_ai.completion',
];

export function isToolSpan({ attributes }: Span): boolean {
  const operation = attributes['gen_ai.operation.name'];
  return (
    operation === 'execute_tool' ||
    (operation === undefined && 'gen_ai.tool.name' in attributes) ||
    'ai.toolCall.name' in attributes ||
    KIND_KEYS.some((key) => /^tool$/i.test(String(attributes[key])))
  );
}

export function recordsArguments(span: Span): boolean {
  return first(span, ARGS_KEYS) !== undefined;
}

/** LangChain's callbacks give a tool's arguments as Python prints them. */
function literal(value: unknown): unknown {
  try {
    return typeof value === 'string' && value.startsWith("{'") ? parsePython(value) : value;
  } catch {
    return value;
  }
}

function hasOnly(fields: Fields, ...keys: string[]): boolean {
  return Object.keys(fields).length === keys.length && keys.every((key) => key in fields);
}

function argumentsOf(span: Span): Args {
  const given = literal(unquoted(first(span, ARGS_KEYS)));
  const fields = fieldsOf(given);
  const isOpenLlmetry = 'traceloop.span.kind' in span.attributes;
  if (isOpenLlmetry && 'input_str' in fields) return argsOf(fields.inputs ?? literal(fields.input_str));
  // A decorator records the function's positional and named arguments.
  const isDecorated = isOpenLlmetry || 'langfuse.observation.type' in span.attributes;
  if (isDecorated && hasOnly(fields, 'args', 'kwargs')) {
    const [positional, named] = [listOf(fields.args), fieldsOf(fields.kwargs)];
    if (positional.length === 0) return named as Args;
    return argsOf(positional.length === 1 && hasOnly(named) ? positional[0] : { input: positional, ...named });
  }
  return argsOf('langsmith.span.kind' in span.attributes && hasOnly(fields, 'input') ? literal(fields.input) : given);
}

/** What the tool returned. Only a library that always wraps it is unwrapped: a tool's own text may look the same. */
function returnedIn(span: Span): unknown {
  const output = first(span, RESULT_KEYS);
  if ('langsmith.span.kind' in span.attributes) {
    const outputs = fieldsOf(unquoted(output));
    return hasOnly(outputs, 'output') ? outputs.output : output;
  }
  if (!('traceloop.span.kind' in span.attributes) || typeof output !== 'string') return output;
  try {
    const value = parseJson(output);
    return isMap(value) && hasOnly(value, 'output', 'kwargs') ? value.output : value;
  } catch {
    return output;
  }
}

/** Exporters record results only on request. One that is missing is still something that the model read. */
function resultOf(span: Span): Pick<ResultEvent, 'text' | 'opaque' | 'failed' | 'id'> {
  const output = returnedIn(span);
  const envelope = fieldsOf(typeof output === 'string' && !output.includes('"content"') ? undefined : unquoted(output));
  const message = fromLangChain(envelope) ?? {};
  const id = textOf(message.tool_call_id);
  const isMcp = Array.isArray(envelope.content) && listOf(envelope.content).every((block) => fieldsOf(block).type);
  const content = contentOf(id ? message.content : isMcp ? envelope.content : (output ?? (span.error || undefined)));
  const failed =
    span.error !== undefined ||
    'error.type' in span.attributes ||
    envelope.isError === true ||
    message.is_error === true;
  return { id, ...content, ...(output === undefined && { opaque: true }), ...(failed && { failed }) };
}

/** A tool span covers both the call and its result. */
export function toolEvents(span: Span): [CallEvent, ResultEvent] {
  const tool = textOf(first(span, NAME_KEYS)) ?? span.name.replace(/^execute_tool /, '');
  const result = resultOf(span);
  const id = textOf(first(span, ID_KEYS)) ?? result.id ?? span.spanId;
  const call = { session: span.traceId, id, tool, args: argumentsOf(span) };
  return [
    { type: 'call', time: span.start, ...call },
    { type: 'result', time: Math.max(span.start, span.end), ...result, ...call },
  ];
}
