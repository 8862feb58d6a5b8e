/** A model on loopback that speaks each provider's wire format. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const SIGNATURE = 'signed-thought-1';
const [INPUT, OUTPUT] = [100, 20];

export interface Turn {
  text?: string;
  calls?: [tool: string, args: object | string][];
  /** Refuse the request instead. */
  status?: number;
  headers?: Record<string, string>;
  /** Never answer. */
  hang?: boolean;
}

let serial = 0;
const callsOf = ({ calls = [] }: Turn) => calls.map(([name, args]) => ({ id: `call_${++serial}`, name, args }));
const serialised = (args) => (typeof args === 'string' ? args : JSON.stringify(args));

function chat(turn: Turn) {
  const calls = callsOf(turn).map(({ id, name, args }) => ({
    id,
    type: 'function',
    function: { name, arguments: serialised(args) },
  }));
  const acting = { tool_calls: calls, reasoning_details: [{ type: 'reasoning.encrypted', data: SIGNATURE }] };
  const message = { role: 'assistant', content: turn.text ?? null, ...(calls.length > 0 && acting) };
  return {
    choices: [{ index: 0, message, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens: INPUT, completion_tokens: OUTPUT },
  };
}

function responses(turn: Turn) {
  const calls = callsOf(turn).map(({ id, name, args }) => ({
    type: 'function_call',
    id: `fc_${id}`,
    call_id: id,
    name,
    arguments: serialised(args),
  }));
  const content = [{ type: 'output_text', text: turn.text, annotations: [] }];
  const thought = { type: 'reasoning', id: 'rs_1', encrypted_content: SIGNATURE, summary: [] };
  const output = calls.length > 0 ? [thought, ...calls] : [{ type: 'message', id: 'm', role: 'assistant', content }];
  return { id: 'resp_1', created_at: 1, model: 'm', output, usage: { input_tokens: INPUT, output_tokens: OUTPUT } };
}

function anthropic(turn: Turn) {
  const calls = callsOf(turn).map(({ id, name, args }) => ({ type: 'tool_use', id, name, input: args }));
  const thought = { type: 'thinking', thinking: 'Let me look.', signature: SIGNATURE };
  return {
    type: 'message',
    content: calls.length > 0 ? [thought, ...calls] : [{ type: 'text', text: turn.text }],
    stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: { input_tokens: INPUT, output_tokens: OUTPUT },
  };
}

function google(turn: Turn) {
  const calls = callsOf(turn).map(({ name, args }) => ({ functionCall: { name, args }, thoughtSignature: SIGNATURE }));
  const parts = calls.length > 0 ? calls : [{ text: turn.text }];
  return {
    candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
    usageMetadata: { promptTokenCount: INPUT, candidatesTokenCount: OUTPUT },
  };
}

function bedrock(turn: Turn) {
  const calls = callsOf(turn).map(({ id, name, args }) => ({ toolUse: { toolUseId: id, name, input: args } }));
  const thought = { reasoningContent: { reasoningText: { text: 'Let me look.', signature: SIGNATURE } } };
  return {
    output: { message: { role: 'assistant', content: calls.length > 0 ? [thought, ...calls] : [{ text: turn.text }] } },
    stopReason: calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: { inputTokens: INPUT, outputTokens: OUTPUT, totalTokens: INPUT + OUTPUT },
  };
}

const FORMATS = {
  '/chat/completions': chat,
  '/responses': responses,
  '/messages': anthropic,
  ':generateContent': google,
  '/converse': bedrock,
};

/** A list of turns is played in order, and its last is repeated. The server closes when the test ends. */
export async function modelServer(turns: Turn[] | ((body: any) => Turn)) {
  const requests: { url: string; headers: any; body: any; time: number }[] = [];
  const server = createServer(async (request, response) => {
    const [url, body] = [request.url ?? '', JSON.parse(await text(request))];
    requests.push({ url, headers: request.headers, body, time: Date.now() });
    const turn = Array.isArray(turns) ? turns[Math.min(requests.length, turns.length) - 1] : turns(body);
    if (turn.hang) return;
    const { status = 200, text: message = 'refused' } = turn;
    const [, format] = Object.entries(FORMATS).find(([ending]) => url.split('?')[0].endsWith(ending));
    const refusal = { type: 'error', message, error: { type: 'error', code: status, status: 'ERROR', message } };
    response.writeHead(status, { 'content-type': 'application/json', ...turn.headers });
    response.end(JSON.stringify(status === 200 ? format(turn) : refusal));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}

/** For Chat Completions: each conversation gets `turns` in order, however many run at once. */
export const inEachConversation = (turns: Turn[]) => (body) =>
  turns[body.messages.filter(({ role }) => role === 'assistant').length] ?? { text: 'Done.' };
