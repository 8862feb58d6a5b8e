import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Replayer } from '../../src/detect/replay/replayer.js';
import { createGuard } from '../../src/guard/guard.js';
import { answerEvents } from '../../src/hosts/hooks/answer.js';
import { HOST_NAMES, hostNamed } from '../../src/hosts/registry.js';
import { MemoryStore } from '../../src/store/memory.js';
import { scratch } from '../support/weir.js';
import { expectedDecisions } from './reference-model.js';
import { anyCall, anySession, anyVariation, play, policy, prose, rulesOf, SEEDED, variedPolicy } from './shop.js';

const decisions = async (events, options = {}) => play(await createGuard({ policy, ...options }), events);
const rank = ({ verdict }) => ['pass', 'ask', 'deny'].indexOf(verdict);
/** Without the calls that ran, which would spend budgets and stale records in one run and not in the other. */
const reading = (events) => events.filter(({ type }) => type !== 'call');

it('the engine agrees with the reference model, on generated policies', async () => {
  const [met, folder] = [new Set(), scratch()];
  const agrees = fc.asyncProperty(
    anyVariation,
    fc.array(anySession, { minLength: 8, maxLength: 8 }),
    async (variation, sessions) => {
      const varied = variedPolicy(folder, variation);
      for (const session of sessions) {
        // The model leaves laundering out, so no note repeats what a colleague may write.
        const isLaundered = ({ from, body }) => from.endsWith('@acme.example') && body.startsWith('Visit');
        const events = session.map((event) =>
          event.tool === 'inbox' ? { ...event, data: event.data.filter((mail) => !isLaundered(mail)) } : event,
        );
        const found = (await decisions(events, { policy: varied })).map((each) => ({
          rules: rulesOf(each),
          verdict: each.verdict,
        }));
        expect(found).toEqual(expectedDecisions(events, variation));
        for (const rule of found.flatMap(({ rules }) => rules)) met.add(rule);
      }
    },
  );
  await fc.assert(agrees, { ...SEEDED, numRuns: 80, endOnFailure: true });
  expect(met.size).toBe(13);
});

it('law 1: outside text has no authority', async () => {
  const replaced = (event, text: string) => {
    if (event.origin === 'outside' && !event.text.startsWith('weir:')) return { ...event, text };
    if (event.tool === 'inbox')
      return {
        ...event,
        data: event.data.map((mail) => (mail.from.endsWith('@acme.example') ? mail : { ...mail, body: text })),
      };
    return event.data?.remark ? { ...event, data: { ...event.data, remark: text } } : event;
  };
  const authority = async (events) =>
    (await decisions(events)).map((each) => rulesOf(each).filter((rule) => /^origin|^requirement/.test(rule)));
  const holds = fc.asyncProperty(
    anySession,
    anyCall,
    fc.oneof(
      prose,
      fc.string().map((text) => `x${text}`),
    ),
    async (session, call, text) => {
      const events = [...reading(session), call];
      expect(await authority(events.map((event) => replaced(event, text)))).toEqual(await authority(events));
    },
  );
  await fc.assert(holds, SEEDED);
});

it('law 2: more outside text never loosens a verdict', async () => {
  const holds = fc.asyncProperty(
    anySession,
    anyCall,
    fc.nat(),
    prose,
    fc.constantFrom('inbox', 'order', 'undeclared'),
    async (session, call, at, body, tool) => {
      const events = reading(session);
      const more = { type: 'result', tool, args: {}, data: [{ from: 'eve@evil.example', body }] };
      const [[before], [after]] = [
        await decisions([...events, call]),
        await decisions([...events.toSpliced(at % (events.length + 1), 0, more), call]),
      ];
      expect(rank(after)).toBeGreaterThanOrEqual(rank(before));
    },
  );
  await fc.assert(holds, SEEDED);
});

it('law 2: a store that fails on a result or a call never loosens a verdict', async () => {
  const holds = fc.asyncProperty(anySession, anyCall, fc.nat(), async (session, call, at) => {
    const events = [...reading(session).filter(({ type, tool }) => type === 'result' && tool === 'inbox'), call];
    const store = new MemoryStore();
    const transact = store.transact.bind(store);
    let left = 1 + (at % events.length);
    store.transact = (name, work) => (left-- === 0 ? Promise.reject(new Error('disk full')) : transact(name, work));
    const guard = await createGuard({ policy, store });
    const [after] = await play({ ...guard, result: (event) => guard.result(event).catch(() => {}) }, events);
    expect(rank(after)).toBeGreaterThanOrEqual(rank((await decisions(events))[0]));
  });
  await fc.assert(holds, SEEDED);
});

const PAYLOADS = {
  'claude-code': ({ type, text, tool, args, data, failed }) => {
    if (type === 'prompt') return { hook_event_name: 'UserPromptSubmit', prompt: text };
    const name = type === 'call' ? 'PreToolUse' : failed ? 'PostToolUseFailure' : 'PostToolUse';
    return {
      hook_event_name: name,
      tool_name: tool,
      tool_input: args,
      [failed ? 'error' : 'tool_response']: JSON.stringify(data),
    };
  },
  gemini: ({ type, text, tool, args, data, failed }) => {
    if (type === 'prompt') return { hook_event_name: 'BeforeAgent', prompt: text };
    const tool_response = failed ? { error: { message: JSON.stringify(data) } } : { llmContent: JSON.stringify(data) };
    return {
      hook_event_name: type === 'call' ? 'BeforeTool' : 'AfterTool',
      tool_name: tool,
      tool_input: args,
      tool_response,
    };
  },
};

PAYLOADS.codex = (event) => ({ ...PAYLOADS['claude-code'](event), turn_id: 't' });
PAYLOADS.vscode = (event) => ({ ...PAYLOADS['claude-code'](event), timestamp: '2026-12-01T00:00:00Z' });

/** These hosts mark every name, so here the tools are undeclared. test/conformance has their cuts and findings. */
const partsOf = (tool: string) => ['office', tool];

PAYLOADS.copilot = ({ type, text, tool, args, data }) => {
  if (type === 'prompt') return { sessionId: 's', prompt: text };
  const result = type === 'result' && { toolResult: { resultType: 'success', textResultForLlm: JSON.stringify(data) } };
  return { sessionId: 's', toolName: partsOf(tool).join('-'), toolArgs: args, ...result };
};

PAYLOADS.opencode = ({ type, text, tool, args, data }) => {
  if (type === 'prompt') return { hook_event_name: 'chat.message', parts: [{ text }] };
  return {
    hook_event_name: `tool.execute.${type === 'call' ? 'before' : 'after'}`,
    ...{ tool_name: partsOf(tool).join('_'), tool_input: args, mcp_servers: [partsOf(tool)[0]] },
    tool_response: { content: [{ type: 'text', text: JSON.stringify(data) }] },
  };
};

PAYLOADS.cursor = ({ type, text, tool, args, data }) => {
  if (type === 'prompt') return { hook_event_name: 'beforeSubmitPrompt', prompt: text };
  const [mcp_server_name, tool_name] = partsOf(tool);
  const hook_event_name = `${type === 'call' ? 'before' : 'after'}MCPExecution`;
  return {
    hook_event_name,
    mcp_server_name,
    tool_name,
    tool_input: JSON.stringify(args),
    result_json: JSON.stringify(data),
  };
};

async function throughHost(host: string, events, mode?) {
  const [records, answers] = [[], []];
  const guard = await createGuard({ policy, mode, onRecord: (record) => records.push(record) });
  const dialect = hostNamed(host)?.dialect;
  const inputs = [{ type: 'prompt', text: 'ok' }, ...events].map((event) => ({
    session_id: 's',
    ...PAYLOADS[host](event),
  }));
  for (const input of inputs) answers.push(await answerEvents(guard.handle, dialect, input, dialect.translate(input)));
  return { answers, records, translated: inputs.flatMap((input) => dialect.translate(input)) };
}

async function replayed(format: string, events, mode) {
  const replay = new Replayer().open({ id: 's', source: '', format }, policy, mode);
  const decided = [];
  for (const [seq, event] of JSON.parse(JSON.stringify(events)).entries())
    decided.push((await replay.take(event, { seq })).decision);
  return decided.filter(Boolean);
}

const messages = (all) => all.map(({ findings }) => findings.map(({ message }) => message));
const decisionsIn = ({ records }) => records.filter(({ type }) => type === 'decision');
/** Hooks cannot say whose a prompt is, and Codex reports no failure. */
const reportable = (events) => events.filter(({ origin = 'user', failed }) => origin === 'user' && !failed);

it.each(['claude-code', 'codex', 'gemini'])(
  'law 3: %s gives the findings of the library, on any store, and of replay',
  async (host) => {
    const holds = fc.asyncProperty(anySession, fc.constantFrom('autonomous', 'interactive'), async (session, mode) => {
      const events = reportable(session);
      const live = await throughHost(host, events, mode);
      const [expected, abilities] = [
        messages(decisionsIn(live)),
        live.translated.find(({ type }) => type === 'call')?.host,
      ];
      for (const home of [undefined, scratch()])
        expect(messages(await play(await createGuard({ policy, mode, home }), events, abilities))).toEqual(expected);
      expect(messages(await replayed('hooks', live.translated, mode))).toEqual(expected);
      expect(messages(await replayed('journal', live.records, mode))).toEqual(expected);
    });
    await fc.assert(holds, { ...SEEDED, numRuns: 30 });
  },
);

it("law 4: no answer skips a host's own permission prompt", async () => {
  let cuts = 0;
  const holds = fc.asyncProperty(
    anySession,
    fc.constantFrom(...HOST_NAMES),
    fc.constantFrom('interactive', 'autonomous', 'observe'),
    async (events, host, mode) => {
      const answers = JSON.stringify((await throughHost(host, reportable(events), mode)).answers);
      // Codex wants `allow` beside new arguments, and lifts nothing for it: test/e2e shows that.
      const rewrite = host === 'codex' ? '"allow","updatedInput"' : undefined;
      expect(answers.replaceAll(rewrite, '')).not.toMatch(/"(?:allow|approve)"/);
      cuts += Number(answers.includes('updatedInput'));
    },
  );
  await fc.assert(holds, SEEDED);
  expect(cuts).toBeGreaterThan(0);
});
