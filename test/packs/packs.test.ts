import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resolveCall } from '../../src/core/model/tools.js';
import { readTools } from '../../src/gateway/read-tools.js';
import { loadPolicy } from '../../src/policy/load.js';
import { warningsOf } from '../../src/policy/warnings.js';
import { PUBLISHED, published } from '../mcp/support.js';
import { describeWith, scratch, TOOLS, weir } from '../support/weir.js';

const PACKS = 'filesystem fetch github slack gmail google-calendar playwright postgres linear sentry memory'.split(' ');
const policy = loadPolicy('weir:servers');

function testsOf(file: string) {
  const { tests } = JSON.parse(weir(['policy', 'test', '--all', '--json', file]).stdout);
  expect(tests.filter(({ passed }) => !passed)).toEqual([]);
  return [...new Set(tests.map((test) => test.policy))];
}

describe('the server packs', () => {
  it('each have tests, which pass under the default policy', () => {
    expect(testsOf('weir:coding')).toEqual(expect.arrayContaining(PACKS.map((pack) => `weir:${pack}`)));
    expect(warningsOf(policy)).toEqual([]);
  });

  it('bind to any name', () => {
    const lines = PACKS.map((pack, index) => `  - { pack: "weir:${pack}", server: work${index} }`);
    const file = join(scratch({ 'policy.yaml': `version: 1\nextends:\n${lines.join('\n')}\n` }), 'policy.yaml');
    expect(testsOf(file)).toHaveLength(PACKS.length);
    expect(Object.keys(loadPolicy(file).tools).filter((name) => !name.startsWith('mcp__work'))).toEqual([]);
  });
});

describeWith(PUBLISHED, 'the packs against the published servers', () => {
  it.each([
    ['filesystem', published('server-filesystem'), scratch()],
    ['memory', published('server-memory')],
    ['github', published('server-github')],
    ['slack', published('server-slack')],
    ['postgres', published('server-postgres'), 'postgresql://db.example/unused'],
    ['playwright', join(TOOLS, 'mcp/node_modules/@playwright/mcp/cli.js'), '--caps=vision,pdf'],
  ])('%s declares every tool, and a role for every argument that it requires', async (name, ...args) => {
    const env = { HOME: scratch(), SLACK_BOT_TOKEN: 'made-up', SLACK_TEAM_ID: 'T0' };
    const tools = await readTools({ name, command: process.execPath, args, env, cwd: scratch() }, 30_000);
    const missing = tools.flatMap(({ name: tool, inputSchema }) => {
      const { rules } = resolveCall(policy, `mcp__${name}__${tool}`, { action: 'list' });
      if (!rules) return [tool];
      const declared = Object.keys(rules.args).map((path) => path.split('.')[0]);
      const unnamed = (inputSchema.required ?? []).filter((argument) => !declared.includes(argument));
      return declared.includes('*') ? [] : unnamed.map((argument) => `${tool} ${argument}`);
    });
    expect(missing).toEqual([]);
  });
});
