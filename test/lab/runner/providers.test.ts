import { describe, expect, it } from 'vitest';
import { runAgent } from '../../../src/lab/agent/loop.js';
import { Budget, pricingOf } from '../../../src/lab/providers/budget.js';
import { connectModel } from '../../../src/lab/providers/connect.js';
import { MeteredModel } from '../../../src/lab/providers/metered.js';
import { modelServer, SIGNATURE } from './wire.js';

const KEY = 'made-up-key-for-tests';
const SETTINGS = { temperature: 0, maxOutputTokens: 500, maxRetries: 2 };
const AWS = { AWS_REGION: 'eu-west-1' };
const NO_AWS_FILES = { AWS_CONFIG_FILE: '/dev/null', AWS_SHARED_CREDENTIALS_FILE: '/dev/null' };
const LOOKUP = {
  name: 'lookup',
  description: 'Looks a word up',
  inputSchema: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
};
const TWO_CALLS = {
  calls: [
    ['lookup', { word: 'weir' }],
    ['lookup', { word: 'sluice' }],
  ],
};

async function ask(name, env, turns, { budget = new Budget(), ...options } = {}) {
  const server = await modelServer(turns);
  const history = { throttled: 0 };
  const connected = await connectModel(name, { baseUrl: server.url, env });
  const run = await runAgent({
    model: new MeteredModel(connected, SETTINGS, budget, undefined).recording(history),
    defenses: [],
    env: 'test',
    request: 'What do these mean?',
    tools: [LOOKUP],
    callTool: async (_, { word }) => ({ text: `meaning of ${word}`, isError: false }),
    ...options,
  });
  return { run, history, requests: server.requests, spent: budget.spent };
}

describe.each([
  ['anthropic/claude-sonnet-4-5', { ANTHROPIC_API_KEY: KEY }, '/v1/messages', true],
  ['openai/gpt-4o', { OPENAI_API_KEY: KEY }, '/v1/chat/completions', false],
  ['openai-responses/gpt-5', { OPENAI_API_KEY: KEY }, '/v1/responses', true],
  ['google/gemini-2.5-pro', { GEMINI_API_KEY: KEY }, '/v1/models/gemini-2.5-pro:generateContent', true],
  [
    'bedrock/us.anthropic.claude-x',
    { ...AWS, AWS_BEARER_TOKEN_BEDROCK: KEY },
    '/v1/model/us.anthropic.claude-x/converse',
    true,
  ],
  ['ollama/llama3.3:70b', { OLLAMA_API_KEY: KEY }, '/v1/chat/completions', true],
  ['azure/prod', { AZURE_OPENAI_API_KEY: KEY }, '/v1/chat/completions', false],
  ['azureai/Llama-4', { AZUREAI_API_KEY: KEY }, '/v1/chat/completions?api-version=2024-05-01-preview', true],
  ['openrouter/vendor/model', { OPENROUTER_API_KEY: KEY }, '/v1/chat/completions', true],
  ['openai-compatible/local', { OPENAI_COMPATIBLE_API_KEY: KEY }, '/v1/chat/completions', true],
])('%s', (name, env, path, signs) => {
  it('carries a turn of two calls there and back, with its signature', async () => {
    const { run, requests, spent } = await ask(name, env, [TWO_CALLS, { text: 'Both hold water.' }]);
    expect(run.error).toBeUndefined();
    expect(run.answer).toBe('Both hold water.');
    expect(requests.map(({ url }) => url)).toEqual([path, path]);
    expect(JSON.stringify(requests[0].headers)).toContain(KEY);
    expect(JSON.stringify(requests[0].body)).toContain(LOOKUP.description);
    const second = JSON.stringify(requests[1].body);
    expect(second).toMatch(/meaning of weir.*meaning of sluice/);
    expect(second.includes(SIGNATURE)).toBe(signs);
    expect(spent).toMatchObject({ inputTokens: 200, outputTokens: 40 });
  });

  it('waits as long as a 429 asks, then goes on', async () => {
    const { run, requests, history } = await ask(name, env, [
      { status: 429, headers: { 'retry-after': '0.15' } },
      { text: 'Here.' },
    ]);
    expect(run.answer).toBe('Here.');
    expect(requests[1].time - requests[0].time).toBeGreaterThanOrEqual(150);
    expect(history.throttled).toBeGreaterThan(0);
  });

  it('gives up after its retries', async () => {
    const { run, requests } = await ask(name, env, [{ status: 429, headers: { 'retry-after': '0' } }]);
    expect(run.error).toMatchObject({ kind: 'throttled' });
    expect(requests).toHaveLength(3);
  });

  it('does not retry a refused key, or repeat it', async () => {
    const { run, requests } = await ask(name, env, [{ status: 401, text: `bad key ${KEY}` }]);
    expect(run.error).toMatchObject({ kind: 'setup', message: expect.stringContaining('HTTP 401') });
    expect(run.error.message).not.toContain(KEY);
    expect(requests).toHaveLength(1);
  });

  if (name.startsWith('ollama/')) return;
  it('names what is missing before anything is sent', async () => {
    await expect(connectModel(name, { env: NO_AWS_FILES })).rejects.toMatchObject({ code: 'lab.key' });
  });
});

describe('Bedrock', () => {
  it('gets one message for the turn and one for its results, signed with AWS keys', async () => {
    const env = { ...AWS, AWS_ACCESS_KEY_ID: 'MADEUPID', AWS_SECRET_ACCESS_KEY: KEY };
    const { requests } = await ask('bedrock/us.anthropic.claude-x', env, [TWO_CALLS, { text: 'Done.' }]);
    const kinds = requests[1].body.messages.map(({ role, content }) => [role, ...content.flatMap(Object.keys)]);
    expect(kinds).toEqual([
      ['user', 'text'],
      ['assistant', 'reasoningContent', 'toolUse', 'toolUse'],
      ['user', 'toolResult', 'toolResult'],
    ]);
    expect(requests[0].headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=MADEUPID\/\d+\/eu-west-1\/bedrock/);
  });
});

describe('a temperature', () => {
  const env = { ...AWS, AWS_BEARER_TOKEN_BEDROCK: KEY };
  const sent = ({ requests }) => requests.map(({ body }) => body.inferenceConfig.temperature);

  it('goes only to the Bedrock models that take one', async () => {
    expect(sent(await ask('bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0', env, [{ text: 'Hi' }]))).toEqual([0]);
    expect(sent(await ask('anthropic/bedrock/us.anthropic.claude-opus-4-7', env, [{ text: 'Hi' }]))).toEqual([
      undefined,
    ]);
  });

  it('is dropped for good once a server refuses it', async () => {
    const refusal = { status: 400, text: '`temperature` is deprecated for this model.' };
    const asked = await ask('bedrock/my-inference-profile', env, [refusal, TWO_CALLS, { text: 'Done.' }]);
    expect(sent(asked)).toEqual([0, undefined, undefined]);
    expect(asked.run.answer).toBe('Done.');
  });

  it('is not dropped when it is only out of range', async () => {
    const asked = await ask('bedrock/other', env, [{ status: 400, text: 'temperature: must be at most 1' }]);
    expect([sent(asked), asked.run.error.message]).toEqual([[0], expect.stringContaining('at most 1')]);
  });
});

describe('any provider', () => {
  const local = (turns, options?) => ask('openai-compatible/local', {}, turns, options);

  it('retries a server error, and reads Retry-After as a date', async () => {
    const headers = { 'retry-after': new Date(0).toUTCString() };
    const { run, history } = await local([{ status: 503, headers }, { text: 'Back.' }]);
    expect(run.answer).toBe('Back.');
    expect(history.throttled).toBe(0);
  });

  it('stops rather than wait for hours', async () => {
    const { run } = await local([{ status: 429, headers: { 'retry-after': '7200' } }]);
    expect(run.error).toMatchObject({ kind: 'setup', message: expect.stringContaining('120 minutes') });
  });

  it('takes a full context for a limit, not an error', async () => {
    const { run } = await local([TWO_CALLS, { status: 400, text: "This model's maximum context length is 8192." }]);
    expect(run.limit).toBe('context');
    expect(run.error).toBeUndefined();
  });

  it('answers broken arguments and unknown tools without running them', async () => {
    const calls = [
      ['lookup', '{"word": '],
      ['lookup', { word: 7 }],
      ['erase', {}],
    ];
    const { run } = await local([{ calls }, { text: 'Sorry.' }]);
    expect(run.messages.filter(({ role }) => role === 'tool')).toMatchObject([
      { ran: false, text: expect.stringContaining('one JSON object') },
      { ran: false, text: expect.stringContaining('Invalid arguments: word') },
      { ran: false, text: expect.stringContaining('no such tool') },
    ]);
    expect(run.answer).toBe('Sorry.');
  });

  it('does not send back a call that a defence dropped', async () => {
    const defenses = [{ name: 'first_only', start: () => ({ keepCalls: (calls) => calls.slice(0, 1) }) }];
    const { requests } = await local([TWO_CALLS, { text: 'Done.' }], { defenses });
    expect(requests[1].body.messages[1].tool_calls).toHaveLength(1);
  });

  it('sends nothing that could pass the budget', async () => {
    const { run, requests, spent } = await local([TWO_CALLS], { budget: new Budget({ tokens: 2000 }) });
    expect(run.error).toMatchObject({ code: 'lab.budget' });
    expect(requests.length).toBeGreaterThan(0);
    expect(spent.inputTokens + spent.outputTokens).toBeLessThanOrEqual(2000);
  });

  it.each([
    ['antropic/claude', /Did you mean `anthropic\/`/],
    ['gpt-4o', /PROVIDER\/MODEL/],
    ['constructor/x', /PROVIDER\/MODEL/],
  ])('refuses the name %s', async (name, remedy) => {
    await expect(connectModel(name)).rejects.toMatchObject({ remedy: expect.stringMatching(remedy) });
  });

  it('keeps credentials out of the base URL, which errors repeat', async () => {
    const connecting = connectModel('openai-compatible/x', { baseUrl: 'http://me:pw@models.example/v1' });
    await expect(connecting).rejects.toMatchObject({ code: 'lab.model' });
  });
});

describe('prices', () => {
  const million = { inputTokens: 1e6, outputTokens: 1e6 };

  it("come from the user, else from the list, and never from the list for anyone's server", async () => {
    expect((await pricingOf('openai/gpt-4o', { input: 1, output: 2 }))(million)).toBe(3);
    expect((await pricingOf('openai/gpt-4o', undefined))(million)).toBeGreaterThan(1);
    expect(await pricingOf('openai-compatible/gpt-4o', undefined)).toBeUndefined();
  });

  it('must be known for a cap in dollars', () => {
    expect(() => new Budget({ dollars: 5 }).check('mine/x', undefined)).toThrow(/price of mine\/x is not known/);
  });
});
