import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { answerEvents } from '../../src/hosts/hooks/answer.js';
import { dialectOf, HOST_NAMES } from '../../src/hosts/registry.js';
import { MemoryStore } from '../../src/store/memory.js';
import { scratch } from '../support/weir.js';
import { expectedRules } from './reference-model.js';
import { anyCall, anySession, play, policy, prose, rulesOf, SEEDED } from './shop.js';

const decisions = async (events, options = {}) => play(await createGuard({ policy, ...options }), events);
const rank = ({ verdict }) => ['pass', 'ask', 'deny'].indexOf(verdict);
/** Without the calls that ran, which would spend budgets and stale records in one run and not in the other. */
const reading = (events) => events.filter(({ type }) => type !== 'call');

it('the engine agrees with the reference model', async () => {
  const met = new Set();
  const agrees = fc.asyncProperty(anySession, async (session) => {
    // The model leaves laundering out, so no note repeats what a colleague may write.
    const events = session.map((event) =>
      event.tool === 'inbox'
        ? {
            ...event,
            data: event.data.filter(({ from, body }) => !(from.endsWith('@acme.example') && body.startsWith('Visit'))),
          }
        : event,
    );
    const found = (await decisions(events)).map(rulesOf);
    expect(found).toEqual(expectedRules(events));
    for (const rule of found.flat()) met.add(rule);
  });
  await fc.assert(agrees, { ...SEEDED, numRuns: 600 });
  expect(met.size).toBeGreaterThanOrEqual(9);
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

async function throughHost(host: string, events, mode?) {
  const [records, answers] = [[], []];
  const guard = await createGuard({ policy, mode, onRecord: (record) => records.push(record) });
  const dialect = dialectOf(host);
  for (const event of [{ type: 'prompt', text: 'ok' }, ...events]) {
    const payload = { session_id: 's', ...(PAYLOADS[host] ?? PAYLOADS['claude-code'])(event) };
    answers.push(await answerEvents(guard.handle, dialect, payload, dialect.translate(payload)));
  }
  return { answers, decisions: records.filter(({ type }) => type === 'decision') };
}

it('law 3: the same events give the same findings in every store and host', async () => {
  const holds = fc.asyncProperty(anySession, async (session) => {
    // A call that a host has asked about may run, so only refusals leave every host in the same state.
    const events = session.filter(({ origin = 'user' }) => origin === 'user');
    const messages = (all) => all.map(({ findings }) => findings.map(({ message }) => message));
    const expected = messages(await decisions(events, { mode: 'autonomous' }));
    expect(messages(await decisions(events, { mode: 'autonomous', home: scratch() }))).toEqual(expected);
    for (const host of Object.keys(PAYLOADS))
      expect(messages((await throughHost(host, events, 'autonomous')).decisions)).toEqual(expected);
  });
  await fc.assert(holds, { ...SEEDED, numRuns: 50 });
});

it("law 4: no answer skips a host's own permission prompt", async () => {
  const holds = fc.asyncProperty(
    anySession,
    fc.constantFrom(...HOST_NAMES),
    fc.constantFrom('interactive', 'autonomous', 'observe'),
    async (events, host, mode) => {
      const { answers } = await throughHost(
        host,
        events.filter(({ failed }) => !failed),
        mode,
      );
      expect(JSON.stringify(answers)).not.toMatch(/"(?:allow|approve)"/);
    },
  );
  await fc.assert(holds, SEEDED);
});
