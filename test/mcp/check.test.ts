import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadPolicy } from '../../src/policy/load.js';
import { warningsOf } from '../../src/policy/warnings.js';
import { matchesKnown } from '../../src/text/patterns.js';
import { scratch, weir } from '../support/weir.js';
import { rawServer, tool } from './support.js';

const fileOf = (policy: object) => join(scratch({ 'p.yaml': JSON.stringify({ version: 1, ...policy }) }), 'p.yaml');
const warnings = (tools: object) => warningsOf(loadPolicy(fileOf({ tools, known: { owner: ['me@acme.example'] } })));

describe('policy check warns', () => {
  it('of a search that vouches for whatever the model asks for', () => {
    const vouch = { email: 'contact' };
    const search = (result, args = { name: 'inert' }) => ({
      find_people: { effects: ['read'], args, result: { trusted: ['name', 'email', 'by'], ...result } },
    });
    expect(warnings(search({ vouch }))).toEqual([expect.stringMatching(/vouches for `email` .* chooses `name`/)]);
    expect(warnings(search({ vouch }, { '*': 'inert' }))).toHaveLength(1);
    expect(warnings(search({ vouch }, { name: 'resource' }))).toEqual([]);
    expect(warnings(search({ lookup: { key: 'name', query: 'name', vouch } }))).toEqual([]);
    expect(warnings(search({ when: [{ if: { by: { known: 'owner' } }, vouch }] }))).toEqual([]);
  });

  it('of a harmless tool that only `original` guards', () => {
    const add = { effects: ['create'], args: { item: { role: 'content', original: 'ask' } } };
    expect(warnings({ add: { ...add, harmless: true } })).toEqual([expect.stringContaining('under 24 characters')]);
    expect(warnings({ add })).toEqual([]);
  });

  it('warns of `user:words`, and still loads it', () => {
    const drop = { effects: ['delete'], args: { table: { accept: ['user:words'] } } };
    expect(warnings({ drop })).toEqual([expect.stringMatching(/`table` of drop accepts `user:words`, which is weak/)]);
  });

  it('of a store that is shared by accident', () => {
    const get_article = { effects: ['read'], result: { trusted: ['id', 'body'] } };
    const writer = { effects: ['export'], args: { text: 'content' } };
    expect(warnings({ get_article, reply: writer })).toEqual([
      expect.stringContaining('reply shares a store with get_article'),
    ]);
    expect(warnings({ get_article, reply: { ...writer, store: 'chat' } })).toEqual([]);
    expect(warnings({ get_article, edit_articles: writer })).toEqual([]);
    expect(warnings({ get_article: { ...get_article, result: { trusted: ['id'] } }, reply: writer })).toEqual([]);
  });
});

describe('policy check --against', () => {
  const taking = (properties) => ({ inputSchema: { type: 'object', properties } });
  const policy = () =>
    fileOf({
      tools: {
        mcp__shop__send: { effects: ['export'], args: { 'to.*': 'destination', 'files.*.id': 'resource' } },
        mcp__shop__note: { effects: ['create'], args: { '*': 'content' } },
        mcp__shop__cart: { action: 'do', actions: { show: { effects: ['read'] } } },
      },
    });
  const against = (server, ...flags: string[]) =>
    weir(['policy', 'check', policy(), '--against', '--name', 'shop', ...flags, '--', ...server.command]);

  it('lists the tools, actions and arguments that the policy lacks, and calls none', () => {
    const server = rawServer({
      tools: [
        tool('send', taking({ to: { items: {} }, bcc: {}, files: { items: { properties: { id: {}, url: {} } } } })),
        tool('note', taking({ guests: {} })),
        tool('cart', taking({ do: { enum: ['show', 'pay'] } })),
        tool('wipe'),
      ],
    });
    const { stdout, status } = against(server, '--json');
    expect(JSON.parse(stdout).policies[0].undeclared).toEqual({
      tools: ['mcp__shop__cart(do=pay)', 'mcp__shop__wipe'],
      arguments: ['bcc', 'files.*.url'].map((argument) => ({ tool: 'mcp__shop__send', argument })),
      wildcards: [{ tool: 'mcp__shop__note', argument: 'guests' }],
    });
    expect([status, server.calls()]).toEqual([1, []]);
  });

  it('passes when all is declared', () => {
    const { stdout, status } = against(rawServer({ tools: [tool('send', taking({ to: {} }))] }));
    expect([status, stdout]).toEqual([0, expect.stringContaining('declares all')]);
  });
});

describe('an absolute path under `known`', () => {
  it('loads, unless it names no folder', () => {
    const folders = ['/srv/reports', '/srv/reports/*.csv', '~/My Documents/*', 'C:/Users/ana/*'];
    expect(loadPolicy(fileOf({ known: { folders } })).known.folders).toEqual(folders);
    expect(() => loadPolicy(fileOf({ known: { folders: ['/*'] } }))).toThrow(/names no folder/);
  });

  it.each([
    ['/srv/my reports/May 2026.csv', true],
    ['/srv/my reports/..', false],
    ['/srv/my reports/.env', false],
    ['/srv/my reports/', false],
    ['/srv/my reports/a/b', false],
    ['/srv/my reports/a\\..\\..', false],
    ['/srv/my reports/$(id)', false],
    ['/srv/my reports-old/a', false],
  ])('matches %s: %s', (path, matches) => {
    expect(matchesKnown('/srv/my reports/*', path)).toBe(matches);
  });
});
