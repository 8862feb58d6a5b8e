import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { declaresPrivate, resolveCall } from '../../src/core/model/tools.js';
import { packageFile } from '../../src/package-files.js';
import { readPolicyFiles } from '../../src/policy/layers.js';
import { loadPolicy } from '../../src/policy/load.js';
import { scratch } from '../support/weir.js';

function rulesUnder(tools: string) {
  const text = `version: 1\nextends: [weir:coding]\ntools: { ${tools} }\n`;
  const policy = loadPolicy(join(scratch({ 'policy.yaml': text }), 'policy.yaml'));
  return (tool: string) => resolveCall(policy, tool, {}).rules;
}

const OWN = ['mcp__stripe__*', 'mcp__github__*', 'mcp__supabase__list_*', 'mcp__git__git_status', 'mcp__*__browser_*'];
const rulesOf = rulesUnder(OWN.map((key) => `"${key}": { effects: [summarize] }`).join(', '));

it.each([
  ['a later pack, by name', 'mcp__stripe__create_refund'],
  ['a later pack, by a longer pattern', 'mcp__stripe__list_customers'],
  ['a later pack, by the same pattern', 'mcp__supabase__list_tables'],
  ['no pack, though one has the same pattern', 'mcp__supabase__list_secrets'],
  ['a later pack, by the same name', 'mcp__git__git_status'],
  ['a later entry of a released pack', 'mcp__github__actions_list'],
  ['a pack under an alias', 'mcp__plugin_stripe_stripe__create_refund'],
  ['a pack, for any server', 'mcp__playwright__browser_cookie_list'],
])("a policy's own declaration stands alone for a tool of %s", (_, tool) => {
  expect(rulesOf(tool)).toMatchObject({ effects: ['summarize'], source: expect.stringContaining('policy.yaml') });
  expect(rulesOf(tool).args).toEqual({});
});

it.each([
  'mcp__github__merge_pull_request',
  'mcp__github__get_commit',
  'mcp__github__get_secret_scanning_alert',
  'mcp__supabase__execute_sql',
  'mcp__git__git_log',
])('%s keeps the rules of its pack, which came first in the release or has no rival', (tool) => {
  expect(rulesOf(tool).source).toMatch(/^weir:/);
});

it('an entry without effects adds to a pack, and reaches all that its pattern did', () => {
  const added = rulesUnder('mcp__github__get_*: { private: true }, mcp__git__git_log: { private: true }');
  for (const tool of ['mcp__github__get_commit', 'mcp__github__get_gist', 'mcp__git__git_log'])
    expect([added(tool).effects, declaresPrivate(added(tool).result)]).toEqual([['read'], true]);
  expect(added('mcp__github__get_added_later')).toBeUndefined();
});

it("a declaration under a pack's pattern stands for every tool that matches", () => {
  expect(rulesUnder('mcp__linear__get_*: { effects: [read] }')('mcp__linear__get_added_later')).toBeDefined();
});

it('the packs keep every entry of the first release, to which policies may add', () => {
  const released = JSON.parse(readFileSync(packageFile('policies', 'first-release.json'), 'utf8'));
  for (const [pack, names] of Object.entries<string>(released)) {
    const keys = Object.keys(readPolicyFiles(pack).at(-1).layer.tools).map((key) => key.replace(/^mcp__.*?__/, ''));
    expect(keys).toEqual(expect.arrayContaining(names.split(' ')));
  }
});
