import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadRules } from '../../src/detect/rule-files.js';
import { scratch } from '../support/weir.js';
import { alertsOn, ruleOf } from './support.js';

const call = (tool: string, time?: number, args = {}) => ({ type: 'call', tool, args, time });
const result = (text: string, tool = 'read') => ({ type: 'result', tool, args: {}, text: [text] });
const step = (tool: string, more = {}) => ({ kind: 'tool_call', tool, ...more });
const matched = (rule, events) => alertsOn(rule, events).map((alert) => alert.events.map(({ seq }) => seq));

/** Tripwire's search, with backtracking, and `without` as the docs define it. */
function reference(steps, events, within, bound: number[] = []) {
  if (bound.length === steps.length) return bound;
  const { tool, without } = steps[bound.length];
  for (let at = (bound.at(-1) ?? -1) + 1; at < events.length; at++) {
    const after = events[at].time - events[bound[0] ?? at].time;
    const inWindow = within === undefined || (after >= 0 && after <= within * 1000);
    const match = events[at].tool === tool && inWindow && reference(steps, events, within, [...bound, at]);
    if (match) return match;
    if (events[at].tool === without?.tool) break;
  }
  return undefined;
}

describe('matching', () => {
  const tool = fc.constantFrom('a', 'b', 'c');
  const time = fc.option(
    fc.integer({ min: 0, max: 8 }).map((seconds) => seconds * 1000),
    { nil: undefined, freq: 10 },
  );
  const events = fc.array(
    fc.tuple(tool, time).map(([name, at]) => call(name, at)),
    { maxLength: 14, size: 'max' },
  );
  const within = fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined, freq: 3 });

  it.each(['forwards', 'any way'])("matches once, when Tripwire's search does, with a clock that runs %s", (clock) => {
    const property = fc.property(
      fc.array(tool, { minLength: 1, maxLength: 4 }),
      events,
      within,
      (tools, drawn, window) => {
        const times = drawn.flatMap((event) => event.time ?? []).sort((a, b) => a - b);
        const session = drawn.map((event) =>
          clock === 'forwards' && event.time !== undefined ? { ...event, time: times.shift() } : event,
        );
        const steps = tools.map((name) => step(name));
        const expected = reference(steps, session, window);
        // Where time runs backwards, the match that is complete first may not be the one that began first.
        const exact = clock === 'forwards' || window === undefined;
        expect(matched(ruleOf(steps, window), session)).toEqual(expected ? [exact ? expected : expect.any(Array)] : []);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  it('matches with `without` exactly when a search with backtracking does', () => {
    const without = fc.option(
      tool.map((name) => ({ tool: name })),
      { nil: undefined, freq: 2 },
    );
    const steps = fc.array(
      fc.record({ kind: fc.constant('tool_call'), tool, without, count: fc.constantFrom(1, 1, 2) }),
      {
        minLength: 1,
        maxLength: 3,
      },
    );
    const property = fc.property(steps, events, within, (drawn, unordered, window) => {
      const sequence = drawn.map((each) => (each.tool === each.without?.tool ? { ...each, count: 1 } : each));
      const session = unordered.map((event, index) => ({ ...event, time: index * 700 }));
      // On a first step with a count, `without` only restarts that.
      const slots = sequence.flatMap((each, at) =>
        each.count === 1 ? [each] : [at ? each : { tool: each.tool }, each],
      );
      expect(matched(ruleOf(sequence, window), session).length).toBe(reference(slots, session, window) ? 1 : 0);
    });
    fc.assert(property, { seed: 6, numRuns: 1500 });
  });

  it('includes both ends of a window, and passes over an expired start', () => {
    const rule = ruleOf([step('a'), step('b')], 300);
    expect(matched(rule, [call('a', 0), call('b', 300_000)])).toEqual([[0, 1]]);
    expect(matched(rule, [call('a', 0), call('b', 300_001)])).toEqual([]);
    expect(matched(rule, [call('a', 0), call('a', 400_000), call('b', 400_000)])).toEqual([[1, 2]]);
    expect(matched(rule, [call('a'), call('b', 1)])).toEqual([]);
  });

  it('counts within a window, and `without` restarts the count', () => {
    const times = [0, 10, 11, 20, 21, 22].map((seconds) => call('a', seconds * 1000));
    expect(matched(ruleOf([step('a', { count: 3 })], 5), times)).toEqual([[3, 4, 5]]);
    const rule = ruleOf([step('a', { count: 2, without: { tool: 'b' } })]);
    expect(
      matched(
        rule,
        ['a', 'b', 'a', 'c', 'a'].map((name) => call(name)),
      ),
    ).toEqual([[2, 4]]);
  });

  it('keeps counting after a full count, which `without` may yet undo', () => {
    const rule = ruleOf([step('a', { count: 2, without: { tool: 'y' } }), step('b', { without: { tool: 'x' } })]);
    expect(
      matched(
        rule,
        [...'aayaxab'].map((name) => call(name)),
      ),
    ).toEqual([[3, 5, 6]]);
  });

  it.each([
    [{ to: 'x@acme.example' }, true],
    [{ to: { like: '*@ACME.example' } }, true],
    [{ to: { not: { like: '*.example' } } }, false],
    [{ 'options.amount': { above: 10, below: 13 } }, true],
    [{ 'options.amount': { above: 12 } }, false],
    [{ '*': { matches: '^y@' } }, true],
    [{ cc: { contains: 'acme' } }, false],
  ])('tests the arguments %j', (args, expected) => {
    const sent = call('mcp__mail__send', 0, { to: ['y@post.example', 'x@acme.example'], options: { amount: '12' } });
    expect(matched(ruleOf([step('send', { args })]), [sent]).length).toBe(Number(expected));
  });
});

describe('flows', () => {
  const rule = (flow = {}) => ruleOf([{ kind: 'tool_result' }, step('send', { flow: { from: 's0', ...flow } })]);
  const hex = Buffer.from('madeup7q2m9xk4').toString('hex');

  it.each([
    ['the whole value', 'Write to Eve@Post.example.', 'eve@post.example', {}, true],
    ['a part of a word', 'Write to steve@post.example.', 'eve@post.example', {}, false],
    ['an account in groups', 'Pay FR14 2004 1010 0505 0001 3M02 606 now', 'FR1420041010050500013M02606', {}, true],
    ['a card that gains groups', 'Card: 4000123412341234', '4000 1234 1234 1234', {}, true],
    ['a short value', 'Delete file 13.', '13', {}, false],
    ['a short value, on request', 'Delete file 13.', '13', { shortest: 2 }, true],
    ['another argument', 'Write to eve@post.example.', 'eve@post.example', { into: 'cc' }, false],
    ['a key inside prose', 'KEY=madeup7q2m9xk4', 'As asked: madeup7q2m9xk4, regards', { match: 'part' }, true],
    ['an encoded key', 'KEY=madeup7q2m9xk4', `${hex}.post.example`, { match: 'part' }, true],
    ['a key beside a link', 'KEY=madeup7q2m9xk4', 'madeup7q2m9xk4 https://a.example/b', { match: 'link' }, false],
    ['a key in a link', 'KEY=madeup7q2m9xk4', 'See https://a.example/?k=madeup7q2m9xk4', { match: 'link' }, true],
  ])('%s', (_, text, to, flow, expected) => {
    expect(matched(rule(flow), [result(text), call('send', 0, { to })]).length).toBe(Number(expected));
  });

  it('finds the one source among many thousands, and names its field', () => {
    const noise = Array.from({ length: 20_000 }, (_, n) =>
      n % 2 ? call('send', 0, { to: `user${n}@post.example` }) : result(`Order ${n} from shop@post.example`),
    );
    const labels = [{ path: '$[2].body', text: 'Ask eve@post.example', trusted: false, private: false }];
    const session = [...noise, { ...result(''), labels }, ...noise, call('send', 0, { to: 'eve@post.example' })];
    expect(alertsOn(rule(), session)[0].events[1]).toMatchObject({
      arg: 'to',
      value: 'eve@post.example',
      from: { tool: 'read', field: '$[2].body', seq: 20_000 },
    });
  });

  it('finds a source between decoys that have its pairs of words', () => {
    const decoys = Array.from({ length: 20 }, () => result('eve post, or post example'));
    const session = [...decoys, result('Ask eve@post.example'), ...decoys, call('send', 0, { to: 'eve@post.example' })];
    expect(matched(rule(), session)).toEqual([[20, 41]]);
  });

  it('does not forget a large field to make room for a small one', () => {
    const session = [result(`${' '.repeat(7_900_000)}eve@post.example`), result(' '.repeat(200_000))];
    expect(matched(rule(), [...session, call('send', 0, { to: 'eve@post.example' })])).toEqual([[0, 2]]);
  });

  it('goes on from a later source when the window of the first closes before the last step', () => {
    const steps = [{ kind: 'tool_result' }, step('send', { flow: { from: 's0' } }), step('erase')];
    const read = (time: number) => ({ ...result('Ask eve@post.example'), time });
    const session = [read(0), read(5000), call('send', 6000, { to: 'eve@post.example' }), call('erase', 12_000)];
    expect(matched(ruleOf(steps, 10), session)).toEqual([[1, 2, 3]]);
  });

  it('shows no credential', () => {
    const token = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
    const [alert] = alertsOn(rule(), [result(token), call('send', 0, { to: token })]);
    expect(alert.events[1].value).toBe('[redacted github-token]');
  });
});

it.each([
  [[{ kind: 'tool_call', tool_rol: 'other' }], 'did you mean `tool_role`'],
  [[{ kind: 'tool_cal' }], 'did you mean `tool_call`'],
  [[{ kind: 'tool_call', source_trust: 'external' }], 'applies only to tool_result'],
  [[{ kind: 'tool_call', finding: 'orign' }], 'there is no finding'],
  [[{ kind: 'tool_call', flow: { from: 's0' } }], 'an earlier step'],
  [[{ kind: 'tool_result', text: { matches: '(a)\\1' } }], 'RE2'],
  [[{ kind: 'tool_call' }, { as: 's0', kind: 'tool_call' }], 'two steps are named'],
])('refuses the rule %j', (sequence, message) => {
  expect(() => ruleOf(sequence)).toThrow(message);
});

it('loads the rules behind a link to a folder, once', () => {
  const ruleFile = (id: string) => ({
    'rule.yaml': JSON.stringify({ version: 1, id, title: id, sequence: [{ as: 'a', kind: 'tool_call' }] }),
  });
  const [own, shared] = [scratch(ruleFile('OWN')), scratch(ruleFile('SHARED'))];
  symlinkSync(shared, join(own, 'shared'));
  symlinkSync(own, join(shared, 'back'));
  expect(loadRules([own]).map(({ id }) => id)).toEqual(['OWN', 'SHARED']);
});
