/** Chat messages as events: OpenAI's two shapes, Anthropic's, Gemini's, OpenTelemetry's and the frameworks'. */
import type { HostEvent, ResultEvent } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import { OpenCalls } from './calls.js';
import { plainMessage } from './framework-messages.js';
import type { Fields } from './trace.js';
import { argsOf, blockText, contentOf, fieldsOf, listOf, textOf } from './values.js';

const SILENT_ROLES = new Set(['system', 'developer']);
const MODEL_ROLES = new Set(['assistant', 'model']);
const CALL_TYPE =
  /^((function|(custom_|server_)?tool|(local_)?shell|computer|apply_patch)_call|(mcp_|server_)?tool_use)$/;
/** The provider runs these tools, and one item holds both the call and whatever is recorded of its result. */
const HOSTED_TYPE = /^(mcp|web_search|file_search|code_interpreter)_call$/;
const RESULT_TYPE = /^(\w+_call_output|(server_)?tool_call_response|\w*tool_result)$/;

export function isMessage(saved: unknown): boolean {
  const value = plainMessage(saved);
  if (typeof value.role === 'string') return 'content' in value || 'parts' in value || 'tool_calls' in value;
  if (HOSTED_TYPE.test(String(value.type))) return true;
  return 'call_id' in value && (CALL_TYPE.test(String(value.type)) || RESULT_TYPE.test(String(value.type)));
}

export class Conversation {
  private readonly calls = new OpenCalls();

  constructor(private readonly session: string) {}

  /** Throws on a message that cannot be placed, since dropping it could hide outside text. */
  eventsOf(saved: Fields): HostEvent[] {
    const message = plainMessage(saved);
    const { role } = message;
    if (role === undefined && typeof message.type === 'string') return this.toolEvents(message);
    if (SILENT_ROLES.has(role as string)) return [];
    const content = message.content ?? message.parts;
    const blocks = listOf(content).map((block) => (typeof block === 'string' ? { text: block } : fieldsOf(block)));
    const toolEvents = blocks.flatMap((block) => this.toolEvents(block));
    if (role === 'tool' || role === 'function')
      return toolEvents.length > 0 ? toolEvents : [this.result(message, content)];
    const text = typeof content === 'string' ? content : blocks.flatMap((block) => spokenText(block) ?? []).join('\n');
    if (role === 'user') return [...toolEvents, ...this.prompts(text, blocks.some(isAttachment))];
    if (!MODEL_ROLES.has(role as string)) throw new Error('a message has an unknown role');
    const listed = [...listOf(message.tool_calls), ...(message.function_call ? [message.function_call] : [])];
    const answer: HostEvent[] = text ? [{ type: 'answer', session: this.session, text }] : [];
    return [...answer, ...toolEvents, ...listed.map((call) => this.call(fieldsOf(call)))];
  }

  private prompts(text: string, attached: boolean): HostEvent[] {
    const { session } = this;
    const events: HostEvent[] = text ? [{ type: 'prompt', session, text, origin: 'user' }] : [];
    return attached ? [...events, attachmentIn(session)] : events;
  }

  private toolEvents(block: Fields): HostEvent[] {
    const [call, response] = [
      block.function_call ?? block.functionCall,
      block.function_response ?? block.functionResponse,
    ];
    if (isMap(call)) return [this.call(call)];
    if (isMap(response)) return [this.result(response, response.response)];
    if (CALL_TYPE.test(String(block.type))) return [this.call(block)];
    if (HOSTED_TYPE.test(String(block.type))) {
      const output = block.output ?? block.results ?? block.outputs ?? undefined;
      const [call, result] = [this.call(block), this.result(block, output)];
      return [call, output === undefined ? { ...result, opaque: true } : result];
    }
    if (!RESULT_TYPE.test(String(block.type))) return [];
    return [
      this.result(
        block,
        block.output ?? block.response ?? block.server_tool_call_response ?? block.result ?? block.content,
      ),
    ];
  }

  private call(call: Fields): HostEvent {
    const inner = fieldsOf(call.function ?? call.custom ?? call);
    const args = argsOf(inner.arguments ?? inner.input ?? inner.args ?? inner.action ?? inner.operation ?? inner.code);
    // A provider's own tool is named only by its item's type.
    const name = textOf(inner.name) ?? /^(?!function|.*tool)(\w+)_call$/.exec(String(call.type))?.[1];
    return this.calls.open(this.session, textOf(call.call_id ?? call.id), name ?? 'unknown', args);
  }

  private result(message: Fields, content: unknown): ResultEvent {
    const id = textOf(message.tool_call_id ?? message.tool_use_id ?? message.call_id ?? message.id);
    const call = this.calls.take(id, id ? undefined : textOf(message.name));
    const [tool, args] = [call?.tool ?? textOf(message.name) ?? 'unknown', call?.args ?? {}];
    const result: ResultEvent = {
      type: 'result',
      session: this.session,
      id: call?.id,
      tool,
      args,
      ...contentOf(content),
    };
    return message.is_error === true ? { ...result, failed: true } : result;
  }
}

function spokenText(block: Fields): string | undefined {
  return block.type === undefined && !block.thought ? textOf(block.text) : blockText(block);
}

export function isAttachment(block: Fields): boolean {
  const isGeminis = ['inline_data', 'inlineData', 'file_data', 'fileData'].some((key) => block[key]);
  return isGeminis || /image|document|file|audio|video|blob|uri|search_result/.test(String(block.type));
}

/** The user chose to attach a file or an image, but did not write it. */
export function attachmentIn(session: string): HostEvent {
  return { type: 'prompt', session, text: '[attachment]', origin: 'outside' };
}
