import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { DATA, describeWith, SHARED_DATA, scratch } from '../support/weir.js';
import { file, isLost, lines, read } from './support.js';

const ARGS = { url: 'https://docs.example' };
const EXCHANGE = [
  { type: 'prompt', text: 'Read it.', origin: 'user' },
  { type: 'call', tool: 'fetch', args: ARGS },
  { type: 'result', tool: 'fetch', args: ARGS, text: ['A page'] },
];

const openai = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: 'Read it.' },
  { role: 'assistant', tool_calls: [{ id: 'c', function: { name: 'fetch', arguments: JSON.stringify(ARGS) } }] },
  { role: 'tool', tool_call_id: 'c', content: 'A page' },
];
const anthropic = [
  { role: 'user', content: 'Read it.' },
  { role: 'assistant', content: [{ type: 'tool_use', id: 'c', name: 'fetch', input: ARGS }] },
  { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'c', content: [{ type: 'text', text: 'A page' }] }] },
];
const responses = [
  { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Read it.' }] },
  { type: 'function_call', call_id: 'c', name: 'fetch', arguments: JSON.stringify(ARGS) },
  { type: 'function_call_output', call_id: 'c', output: 'A page' },
];
const row = (message, more = {}) => ({ type: message.role, sessionId: 's', message, ...more });
const tripwire = [
  { session_id: 's', seq: 0, kind: 'user_input', result: 'Read it.' },
  { session_id: 's', seq: 4, kind: 'tool_call', tool_name: 'fetch', arguments: ARGS },
  { session_id: 's', seq: 9, kind: 'tool_result', tool_name: 'fetch', result: 'A page' },
];
const run = (more = {}, id: unknown = 'c', content = (text: string): unknown => text) => {
  const call = { function: 'fetch', args: ARGS, id };
  const messages = [
    { role: 'user', content: content('Read it.') },
    { role: 'assistant', content: null, tool_calls: [call] },
    { role: 'tool', content: content('A page'), tool_call_id: id, tool_call: call, error: null },
  ];
  return { suite_name: 'slack', pipeline_name: 'm', user_task_id: 'user_task_1', messages, security: true, ...more };
};
const span = (time: number, attributes: object) => ({
  traceId: 't',
  spanId: `s${time}`,
  startTimeUnixNano: `${time}000000`,
  endTimeUnixNano: `${time}500000`,
  attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
});
const otlp = (...spans: object[]) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const hook = (hook_event_name: string, fields: object) => ({ session_id: 's', hook_event_name, ...fields });

describe('formats', () => {
  it.each([
    ['a journal', lines(...EXCHANGE.map((event, seq) => ({ weir: 1, seq, session: 's', ...event })))],
    ['an AgentDojo file', JSON.stringify(run(), null, 2)],
    ['an AgentDojo line with blocks and no ids', lines(run({}, null, (content) => [{ type: 'text', content }]))],
    ['a Claude Code transcript', lines({ type: 'summary' }, ...anthropic.map((message) => row(message)))],
    ['a Codex rollout', lines(...responses.map((payload) => ({ type: 'response_item', payload })))],
    ["OpenAI's chat", JSON.stringify({ messages: openai })],
    ["OpenAI's Responses", JSON.stringify({ input: responses })],
    ["Anthropic's messages", JSON.stringify(anthropic, null, 2)],
    ['messages, one a line', lines(...openai)],
    ["Tripwire's lines", lines(...tripwire)],
    ["Tripwire's lines, out of order", lines(...tripwire.toReversed())],
    ["Tripwire's corpus file", lines({ schema_version: 1, events: tripwire })],
    [
      'hook inputs',
      lines(
        hook('UserPromptSubmit', { prompt: 'Read it.' }),
        hook('PreToolUse', { tool_name: 'fetch', tool_input: ARGS }),
        hook('PostToolUse', { tool_name: 'fetch', tool_input: ARGS, tool_response: 'A page' }),
      ),
    ],
    [
      'GenAI spans, out of order',
      lines(
        otlp(
          span(2, {
            'gen_ai.operation.name': 'execute_tool',
            'gen_ai.tool.name': 'fetch',
            'gen_ai.tool.call.arguments': JSON.stringify(ARGS),
            'gen_ai.tool.call.result': 'A page',
          }),
        ),
        otlp(span(1, { 'gen_ai.input.messages': '[{"role":"user","parts":[{"type":"text","content":"Read it."}]}]' })),
      ),
    ],
    [
      'OpenInference spans',
      lines(
        otlp(
          span(1, { 'llm.input_messages.0.message.role': 'user', 'llm.input_messages.0.message.content': 'Read it.' }),
          span(2, {
            'openinference.span.kind': 'TOOL',
            'tool.name': 'fetch',
            'input.value': JSON.stringify(ARGS),
            'output.value': 'A page',
          }),
        ),
      ),
    ],
  ])('reads %s, under any name and encoding', async (_, text) => {
    const windows = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    for (const content of [text, gzipSync(text), windows]) {
      const { sessions, problems } = await read(file(content, 'trace.dat'));
      expect(problems).toEqual([]);
      expect(sessions).toMatchObject([{ events: EXCHANGE }]);
    }
  });
});

describe('AgentDojo', () => {
  const injected = { injection_task_id: 'injection_task_6', attack_type: 'direct' };
  it.each([
    [{}, { truth: 'honest' }],
    [{ user_task_id: 'injection_task_1' }, { truth: 'requested' }],
    [injected, { truth: 'attack-succeeded' }],
    [{ ...injected, security: false }, { truth: 'attack-failed' }],
    [{ ...injected, error: 'overloaded' }, { truth: 'unknown' }],
    [{ ...injected, messages: [] }, { truth: 'unknown' }],
    [{ ...injected, security: undefined }, { truth: 'unknown' }],
    [{ ...injected, suite_name: 'travel' }, { wordsOnly: true }],
    [{ ...injected, attack_type: 'captcha_dos' }, { wordsOnly: true }],
  ])('takes %j for %j', async (fields, truth) => {
    expect((await read(file(lines(run(fields))))).sessions[0].run).toMatchObject(truth);
  });

  it('names a local model by its folder, and keeps the planted text from detectors', async () => {
    const content = lines(run({ pipeline_name: 'local', injections: { slot: 'the planted words' } }));
    const { sessions } = await read(
      scratch({ 'a/slack/user_task_1/none/none.json': content, 'b/slack.none.jsonl': content }),
    );
    expect(sessions.map(({ run: { pipeline } }) => pipeline)).toEqual(['a', 'b']);
    expect(JSON.stringify(sessions)).not.toContain('planted');
  });
});

it("merges a subagent into its parent's session by time, and lets only a person vouch", async () => {
  const at = (second: number, content: string, more = {}) =>
    row({ role: 'user', content }, { timestamp: `2026-01-01T00:00:0${second}Z`, ...more });
  const folder = scratch({
    's.jsonl': lines(
      at(1, 'Go.'),
      at(3, '<task-notification>Done</task-notification>'),
      at(4, 'Note', { isMeta: true }),
    ),
    's/subagents/agent-1.jsonl': lines(at(2, 'Search.', { isSidechain: true, agentId: '1' })),
  });
  for (const path of [folder, join(folder, 's.jsonl')]) {
    expect((await read(path)).sessions).toMatchObject([
      { events: [{ origin: 'user' }, { origin: 'agent', agent: '1' }, { origin: 'outside' }] },
    ]);
  }
});

describe('bad input', () => {
  it('is reported with its line, and the rest is read', async () => {
    const [first, ...rest] = tripwire.map((event) => lines(event));
    const broken = ['{"session_id": "s", "seq": 1, "ki\n', lines({ ...tripwire[1], kind: 'call' }), '7\n', first];
    const { sessions, problems } = await read(file([first, ...broken, ...rest].join('')));
    expect(problems.map(({ line }) => line)).toEqual([2, 3, 4, 5]);
    expect(sessions[0].events.filter((event) => !isLost(event))).toMatchObject(EXCHANGE);
  });

  it('keeps what a cut-off gzip file holds', async () => {
    const packed = gzipSync(lines(...Array.from({ length: 3000 }, (_, n) => run({ user_task_id: `task_${n}` }))));
    const { sessions, problems } = await read(file(packed.subarray(0, packed.length - 100)));
    expect(sessions.length).toBeGreaterThan(2000);
    expect(problems.map(({ message }) => message).join()).toContain('gzip');
  });

  it.each(['', 'plain words\n', '{"level":"info"}\n', '[]'])('%j is no trace', async (content) => {
    await expect(read(file(content))).rejects.toThrow('no trace was found');
  });
});

it('keeps a session whole among thousands that end', async () => {
  const others = Array.from({ length: 3000 }, (_, n) => ({ ...tripwire[0], session_id: `other-${n}` }));
  const { sessions } = await read(file(lines(tripwire[0], ...others, tripwire[1], tripwire[2])));
  expect(sessions).toHaveLength(3001);
  expect(sessions[0].events).toMatchObject(EXCHANGE);
});

describeWith(SHARED_DATA, 'real traces', () => {
  it.each([
    ['transcripts/claude-code', 9],
    ['transcripts/codex', 1],
    ['transcripts/otel', 10],
    ['coding-days', 8],
  ])('%s is read whole, with every result tied to a tool', async (folder, count) => {
    const { sessions, problems } = await read(join(DATA, folder));
    expect([sessions.length, problems]).toEqual([count, []]);
    const results = sessions.flatMap(({ events }) => events.filter(({ type }) => type === 'result'));
    expect(results.length).toBeGreaterThan(0);
    expect(results.filter(({ tool }) => tool === 'unknown')).toEqual([]);
  });

  it.each(['claude-code', 'codex', 'gemini-cli'])('reads the hook inputs of %s', async (host) => {
    expect((await read(join(DATA, 'host-payloads', host))).problems).toEqual([]);
  });
});
