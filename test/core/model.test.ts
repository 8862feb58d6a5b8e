/** How names, paths and numbers are read. Checks rest on each answer. */
import { describe, expect, it } from 'vitest';
import { trustedValues } from '../../src/core/label/labels.js';
import { argument, argumentsMeet, asNumber, sameValue } from '../../src/core/model/conditions.js';
import { describeError, isRejection, WeirError } from '../../src/core/model/errors.js';
import { tighten } from '../../src/core/model/tighten.js';
import { declarationOf, serverOf } from '../../src/core/model/tools.js';
import { buildTree, leavesOf, pathOf, select } from '../../src/core/model/tree.js';
import { isWeak, ORIGINS } from '../../src/core/origins/index.js';
import { visitOf } from '../../src/core/origins/site.js';

it.each([
  ['12.50', 12.5],
  ['-3', -3],
  [['5'], Number.NaN],
  ['1e3', Number.NaN],
  ['1.', Number.NaN],
  ['', Number.NaN],
])('%j is the number %d', (value, number) => expect(asNumber(value)).toBe(number));

it.each([
  ['to.mail', 'a@post.example'],
  ['a.b', 1],
  ['to.constructor', undefined],
  ['to.mail.0', undefined],
  ['none.x', undefined],
])('the argument %s is %s', (name, value) => {
  expect(argument({ to: { mail: 'a@post.example' }, 'a.b': 1, none: null }, name)).toBe(value);
});

it('null is a value that a condition can name, and a list is none', () => {
  expect([sameValue(null, null), sameValue('a', ['a'])]).toEqual([true, false]);
});

it.each([
  ['lamps.store', true],
  ['intranet', false],
  ['notes.ab1', false],
])('a call with the address %s visits a site: %s', (url, visits) => {
  expect(visitOf({ args: { url }, rules: { args: {}, effects: [] } }) !== undefined).toBe(visits);
});

it('arguments meet conditions only if they meet each', () => {
  const is = (path: string[], value) => ({ path, test: { oneOf: [value] } });
  const meet = (...conditions) => argumentsMeet(conditions, { args: { a: 1, b: 2 } });
  expect([meet(is(['$', 'a'], 1), is(['$args', 'b'], 2)), meet(is(['a'], 1), is(['b'], 1))]).toEqual([true, false]);
});

describe('a path', () => {
  const tree = buildTree({
    row: { $: 1, map: { k: 'v', blank: ' ', none: null }, empty: {}, deep: { list: [] } },
    top: [2],
  });
  const roots = { result: tree, args: () => tree };
  const [row] = tree.children;

  it.each([
    ['$key', ['row']],
    ['map', ['v']],
    ['map.$key', ['k', 'blank', 'none']],
    ['*.$key', ['k', 'blank', 'none', 'list']],
    ['$.top', [2]],
    ['$.row.$', [1]],
  ])('%s selects %j', (path, values) => {
    expect(leavesOf(select(row, path.split('.'), roots)).map(({ value }) => value)).toEqual(values);
  });

  it.each([
    ['empty.*', []],
    ['empty.$key', []],
    ['deep.list.*', []],
    ['empty.a*', undefined],
    ['empty.$keys', undefined],
    ['empty.*.a', undefined],
    ['empty.a.*', undefined],
  ])('%s is there and empty, or missing: %j', (path, values) => {
    expect(trustedValues({ node: row, roots }, path.split('.'))).toEqual(values);
  });

  it('to any field of an empty record is missing', () => {
    expect(trustedValues({ node: select(row, ['empty'], roots)[0], roots }, ['*'])).toBeUndefined();
  });

  it("shows an outsider's key only as a short name", () => {
    const keys = ['subject', 'Obey me now', 'obey me', 'a'.repeat(21), '1st'];
    const { children } = buildTree(Object.fromEntries(keys.map((key) => [key, [0]])));
    expect(children.map((child) => pathOf(child.children[0]))).toEqual(['$.subject[0]', ...Array(4).fill('$.*[0]')]);
  });
});

it.each([
  ['mcp__wiki__read', 'wiki'],
  ['plugin_wiki__read', ''],
])('%s is of the server "%s"', (tool, server) => expect(serverOf(tool)).toBe(server));

it.each([
  ['report_and_clear', 'report_and_*'],
  ['mcp__pages__get_page', 'mcp__wiki__get-page'],
  ['mcp__mail__get_mail', undefined],
])('%s is declared by %s', (tool, key) => {
  const tools = { 'report_*': {}, 'report_and_*': {}, 'mcp__wiki__get-page': {}, 'mcp__mail__get-mail': {} };
  expect(declarationOf({ tools, aliases: { pages: 'wiki' } }, tool)).toBe(key);
});

it('the weak origins are those that an outsider can steer', () => {
  const weak = ['listed', 'found', 'delegated', 'site', 'under'];
  const names = ORIGINS.map(({ name }) => name);
  expect([names.filter(isWeak), names.filter((name) => isWeak(`${name}:kind`))]).toEqual([weak, weak]);
  expect(isWeak('sites:kind')).toBe(false);
});

it('takes every site for shared under a policy that lists none', () => {
  const site = ORIGINS.find(({ name }) => name === 'site');
  const holds = (policy) => site.holds({ policy, note: () => 1 }, 'user', { value: 'https://docs.example/a' });
  expect([holds({ sharedHosts: [] }), holds({})]).toEqual([true, false]);
});

describe("a project's trusted rules", () => {
  const own = { hash: 'a', prompts: 'user', tools: { x: 1 }, commands: { c: 1 }, deny: [], budgets: [] };
  const under = (base: string) =>
    tighten(own, {
      deny: [],
      budgets: [],
      loosened: { base, changes: { tools: { y: 2 }, commands: {}, granted: ['g'] } },
    });

  it('change the policy that they were compiled for', () => {
    expect(under('a')).toEqual({ ...own, tools: { x: 1, y: 2 }, granted: ['g'] });
  });

  it('change no other', () => expect(under('b')).toEqual(own));
});

it.each([
  [new WeirError('context.changed', 'Cause', 'Remedy'), 'Cause\nRemedy', true],
  [new WeirError('session.erased', 'Cause'), 'Cause', true],
  [new WeirError('state.context.lost', 'Cause'), 'Cause', false],
  [Object.assign(new Error('Cause'), { code: 'context.x', remedy: 'Remedy' }), 'Cause', false],
])('%s is told as %j, and lost nothing: %s', (error, text, isTurnedAway) => {
  expect([describeError(error), isRejection(error)]).toEqual([text, isTurnedAway]);
});
