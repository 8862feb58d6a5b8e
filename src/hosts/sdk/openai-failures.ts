/** The OpenAI Agents SDK gives a guardrail a tool's error as if it were the result. This tells the two apart. */
import { getCurrentSpan, type MCPServer } from '@openai/agents';

/** The SDK's own words for a thrown error and a timeout. */
const DEFAULT_ERROR = /^(An error occurred while running the tool|Tool '[^']*' timed out)/;

const errorsBySpan = new WeakMap<object, Map<unknown, number>>();
const mcpErrors = new WeakSet<object>();

/** An `errorFunction` is out of reach, but the SDK tells the current span before it calls one, also with tracing off. */
function errorCounts(): Map<unknown, number> | undefined {
  const span = getCurrentSpan();
  if (span && !errorsBySpan.has(span)) {
    const [counts, setError] = [new Map<unknown, number>(), span.setError];
    errorsBySpan.set(span, counts);
    span.setError = (error) => {
      counts.set(error.data?.tool_name, (counts.get(error.data?.tool_name) ?? 0) + 1);
      setError.call(span, error);
    };
  }
  return span ? errorsBySpan.get(span) : undefined;
}

/**
 * Call it before the tool runs, and what it returns on the output. In doubt the call failed, as when parallel calls of
 * one tool share a span: its output is then outside text.
 */
export function watchForFailure(tool: string): (output: unknown) => boolean {
  const counts = errorCounts();
  const before = counts?.get(tool);
  return (output) =>
    counts === undefined ||
    counts !== errorCounts() ||
    counts.get(tool) !== before ||
    (typeof output === 'string' ? DEFAULT_ERROR.test(output) : mcpErrors.has(output as object));
}

/** The SDK drops `isError`, and passes on the list of content or its only block. */
function noteMcpResult<T>(result: T): T {
  const { content = result, isError } = result as { content?: unknown; isError?: boolean };
  if (Array.isArray(content) && (isError ?? (content as { isError?: boolean }).isError))
    for (const output of [content, ...content]) mcpErrors.add(Object(output));
  return result;
}

export function watchedServer(server: MCPServer): MCPServer {
  return new Proxy(server, {
    get(target, key) {
      const member = Reflect.get(target, key);
      if (typeof member !== 'function') return member;
      if (key !== 'callTool' && key !== 'callToolResult') return member.bind(target);
      return async (...args: unknown[]) => noteMcpResult(await member.apply(target, args));
    },
  });
}
