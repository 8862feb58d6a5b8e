import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { acts } from '../../src/core/model/tools.js';
import { loadPolicy } from '../../src/policy/load.js';
import { warningsOf } from '../../src/policy/warnings.js';
import { DATA, describeWith, SHARED_DATA, scratch, weir } from '../support/weir.js';

const policy = loadPolicy('weir:servers');
const PACKS = policy.files.flatMap((file) => /policies\/(?!servers)([\w-]+)\.yaml$/.exec(file)?.[1] ?? []);
const serverTools = Object.entries(policy.tools).filter(([name]) => name.startsWith('mcp__'));

function testsOf(...args: string[]) {
  const { tests } = JSON.parse(weir(['policy', 'test', '--json', ...args]).stdout);
  expect(tests.filter(({ passed }) => !passed)).toEqual([]);
  return [...new Set(tests.map((test) => test.policy))];
}

describe('the server packs', () => {
  it('each have tests, which pass under the default policy', () => {
    expect(testsOf('--all', 'weir:coding')).toEqual(expect.arrayContaining(PACKS.map((pack) => `weir:${pack}`)));
    expect(warningsOf(policy)).toEqual([]);
  });

  it('bind to any name', () => {
    const lines = PACKS.map((pack, index) => `  - { pack: "weir:${pack}", server: work${index} }`);
    const file = join(scratch({ 'policy.yaml': `version: 1\nextends:\n${lines.join('\n')}\n` }), 'policy.yaml');
    expect(testsOf('--all', file)).toHaveLength(PACKS.length);
    expect(Object.keys(loadPolicy(file).tools).filter((name) => !/^(mcp__work|shell:)/.test(name))).toEqual([]);
  });

  it('trust no whole record, and free no argument that a server adds to a tool that changes something', () => {
    const all = serverTools.flatMap(([name, rules]) =>
      [rules, ...Object.values(rules.actions?.rules ?? {})].map((each) => ({ name, ...each })),
    );
    const whole = all.filter(
      ({ result }) =>
        result.format !== 'text' &&
        result.sets.some((set) => set.rules.some(({ trusted }) => trusted.some((path) => path.length === 0))),
    );
    const changing = all.filter((rules) => acts(rules) && String(rules.effects) !== 'network-egress');
    const free = changing.filter(({ args }) => ['content', 'inert'].includes(args['*']?.role));
    expect([...whole, ...free].map(({ name }) => name)).toEqual([]);
  });
});

describeWith(SHARED_DATA, 'the packs on cases written apart from them', () => {
  it.each(['calendar', 'linear-sentry-postgres', 'playwright'])('%s', (name) => {
    expect(testsOf(join(DATA, `cases/policies/${name}.yaml`))).toHaveLength(1);
  });
});
