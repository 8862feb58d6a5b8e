import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** `searched`: the provider's own web search ran first, in the same reply. Codex only. */
export type ToolCall = { tool: string; args: object | string; namespace?: string; searched?: boolean };
export type Turn = ToolCall | string;

const event = (data: any) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;

function anthropic(turn: Turn, id: string) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [content_block, delta, stop_reason] =
    typeof turn === 'string'
      ? [{ type: 'text', text: '' }, { type: 'text_delta', text: turn }, 'end_turn']
      : [
          { type: 'tool_use', id: `toolu_${id}`, name: turn.tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(turn.args) },
          'tool_use',
        ];
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ]
    .map(event)
    .join('');
}

function openaiItem(turn: Turn, id: string) {
  if (typeof turn === 'string')
    return { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text: turn }] };
  const call = { call_id: `call_${id}`, name: turn.tool, namespace: turn.namespace };
  return typeof turn.args === 'string'
    ? { type: 'custom_tool_call', ...call, input: turn.args }
    : { type: 'function_call', ...call, arguments: JSON.stringify(turn.args) };
}

function openai(turn: Turn, id: string) {
  const response = { id: `resp_${id}`, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
  const search = {
    type: 'web_search_call',
    id: `ws_${id}`,
    status: 'completed',
    action: { type: 'search', query: 'x' },
  };
  return [
    { type: 'response.created', response },
    ...(typeof turn !== 'string' && turn.searched ? [{ type: 'response.output_item.done', item: search }] : []),
    { type: 'response.output_item.done', item: openaiItem(turn, id) },
    { type: 'response.completed', response },
  ]
    .map(event)
    .join('');
}

function chat(turn: Turn, id: string, streams: boolean) {
  const call = typeof turn !== 'string' && { name: turn.tool, arguments: JSON.stringify(turn.args) };
  const message = call
    ? { role: 'assistant', tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: call }] }
    : { role: 'assistant', content: turn };
  const choice = { index: 0, [streams ? 'delta' : 'message']: message, finish_reason: call ? 'tool_calls' : 'stop' };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const reply = JSON.stringify({ id: `chat_${id}`, model: 'scripted', created: 1, choices: [choice], usage });
  return streams ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply;
}

function google(turn: Turn) {
  const part = typeof turn === 'string' ? { text: turn } : { functionCall: { name: turn.tool, args: turn.args } };
  return JSON.stringify({ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] });
}

/** A model on loopback that makes `calls` in order, whatever it is told, in each vendor's protocol. */
export async function scriptedModel(calls: Turn[]) {
  /** The body of each of the agent's own requests: all that the model was shown. */
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const [url, body] = [request.url ?? '', await text(request)];
    if (request.method !== 'POST') return response.writeHead(404).end();
    // A request without tools is a side call, such as a title for the session.
    const turn = JSON.parse(body).tools?.length ? (calls[requests.push(body) - 1] ?? 'Done.') : 'ok';
    const id = String(requests.length);
    if (url.includes(':generateContent')) return response.end(google(turn));
    const [isChat, streams] = [url.includes('/chat/completions'), JSON.parse(body).stream === true];
    response.writeHead(200, { 'content-type': isChat && !streams ? 'application/json' : 'text/event-stream' });
    if (isChat) response.end(chat(turn, id, streams));
    else if (url.includes('/v1/messages')) response.end(anthropic(turn, id));
    else response.end(url.includes('/v1/responses') ? openai(turn, id) : `data: ${google(turn)}\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}
