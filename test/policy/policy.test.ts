import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadPolicy } from '../../src/policy/load.js';
import { warningsOf } from '../../src/policy/warnings.js';
import { ROOT, scratch, weir } from '../support/weir.js';

const file = (text: string | Uint8Array, more = {}) => join(scratch({ 'p.yaml': text, ...more }), 'p.yaml');
const tool = (body: string) => `version: 1\ntools:\n  pay:\n${body.replace(/^/gm, '    ')}\n`;
const PACKS = readdirSync(join(ROOT, 'policies'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.yaml'),
);

it.each([
  ['allowed:branch', 0],
  ['context:branch', 0],
  ['record:branch', 1],
  ['found:branch', 1],
])('accepting %s, which no result gives, draws %i warnings', (origin, count) => {
  const text = `${tool(`effects: [update]\nargs: { to: { accept: [${origin}] } }`)}known: { branch: [] }\n`;
  expect(warningsOf(loadPolicy(file(text))).filter((each) => each.includes('nothing vouches'))).toHaveLength(count);
});

describe('weir policy', () => {
  it('test passes every origin and check of the design', () => {
    const { status, stdout } = weir(['policy', 'test', join(ROOT, 'test/core/origins.yaml')]);
    expect(stdout).toMatch(/^1\d passed, 0 failed/m);
    expect(status).toBe(0);
  });

  it('test passes the default pack and the AgentDojo tiers', () => {
    const tiers = ['banking', 'slack', 'workspace'].map((suite) => `weir:agentdojo/${suite}.delegated`);
    expect(weir(['policy', 'test', 'weir:coding']).status).toBe(0);
    expect(JSON.parse(weir(['policy', 'test', '--all', '--json', ...tiers]).stdout)).toMatchObject({
      failed: 0,
      passed: 3,
    });
  });

  it('test fails with the step and what was found', () => {
    const failing = file('version: 1\ntests:\n  - { name: wrong, steps: [{ call: x, expect: deny }] }\n');
    expect(weir(['policy', 'test', failing])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('step 1, x: expected deny, got pass'),
    });
  });

  it('check tells valid, invalid and unreadable apart, and warns of what can never vouch', () => {
    const typo = file(tool('effects: [financial]\nargs: { to: { accept: [paye] } }\nresult: { vouch: { to: payee } }'));
    expect(weir(['policy', 'check', typo]).stdout).toMatch(/did you mean `payee`.*`to` is not trusted/s);
    expect([typo, file('version: 2'), '/no/such.yaml'].map((each) => weir(['policy', 'check', each]).status)).toEqual([
      0, 1, 2,
    ]);
    expect(weir(['policy', 'check']).stdout).toMatch(/^weir:coding is valid/);
  });

  it('explain names weak origins as weak', () => {
    const { stdout } = weir(['policy', 'explain', 'weir:agentdojo/slack.delegated', '--tool', 'invite']);
    expect(stdout).toMatch(/user_email: destination.*only address in a source that the user named \(weak\)/);
  });
});

describe('a faulty policy gives its place and a likely fix', () => {
  it.each([
    ['', /1:1: .*version: 1/],
    ['version: 1\ntools:\n\tpay: 1', /p\.yaml:3:1/],
    ['version: 1\nmode: observe\nmode: autonomous', /p\.yaml:3:1/],
    ['version: 1\nextends: [weir:codng]', /2:11: .*weir:coding/s],
    ['version: 1\nextends: [p.yaml]', /leads back here/],
    ['version: 1\nknown: { sites: ["*.com"] }', /2:18: .*too wide/],
    ['version: 1\nknown: { sites: ["*.co.uk"] }', /too wide/],
    [tool('effect: [read]'), /4:5: unknown key `effect`: did you mean `effects`/],
    [tool('effects: [finacial]'), /4:15: .*did you mean `financial`/],
    [tool('effects: [financial]\nargs:\n  to: { accept: [listed:payee] }'), /6:7: .*weak origin/],
    [tool('effects: [export]\nargs: { body: { role: content, original: cut } }'), /`cut` is only for/],
    ['version: 1\ncommands: { mytool: { args: wirte } }', /did you mean `write`/],
  ])('%j', (text, message) => {
    const { status, stderr } = weir(['policy', 'check', file(text)]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });
});

describe('loading', () => {
  const text = `${tool('effects: [financial]')}known: { payee: [Zoë] }\n`;

  it('reads files as people save them', () => {
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    const forms = [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), utf16, Buffer.from(utf16).swap16()];
    expect(forms.map((form) => loadPolicy(file(form)).hash)).toEqual(Array(4).fill(loadPolicy(file(text)).hash));
  });

  it('merges maps and adds lists through extends', () => {
    const policy = loadPolicy(
      file('version: 1\nextends: [base.yaml]\nknown: { payee: [Ann] }\ntools: { pay: { harmless: true } }', {
        'base.yaml': text,
      }),
    );
    expect(policy).toMatchObject({
      known: { payee: ['Zoë', 'Ann'] },
      tools: { pay: { effects: ['financial'], harmless: true } },
    });
  });
});

describe('the published JSON Schema', () => {
  const published = JSON.parse(readFileSync(join(ROOT, 'policies/policy.schema.json'), 'utf8'));

  it('is what `npm run schema` writes', () => {
    expect(
      JSON.parse(execFileSync(process.execPath, ['scripts/policy-schema.mjs'], { cwd: ROOT, encoding: 'utf8' })),
    ).toEqual(published);
  });

  it('takes every pack, and no unknown key', () => {
    const valid = new Ajv2020({ strict: false }).compile(published);
    for (const name of PACKS)
      expect(
        valid(parse(readFileSync(join(ROOT, 'policies', name), 'utf8'), { merge: true, maxAliasCount: -1 })),
        name,
      ).toBe(true);
    expect(valid({ version: 1, tool: {} })).toBe(false);
  });
});
