/** Which lines a sandbox answers for. These are decisions only: test/contain has the walls. */
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { containment } from '../../src/core/containment.js';
import { Agent, page, policy, project } from './office.js';

const OPAQUE = 'frobnicate';
const root = project();

async function run(command: string, { before = [page], args = {}, host = {}, cwd = root, open = {} } = {}) {
  const agent = await new Agent(root).open(open);
  await agent.play(before);
  const call = { type: 'call', tool: 'Bash', args: { command, ...args }, cwd };
  return agent.send({ ...call, host: { canAsk: true, sandbox: 'weir', ...host } });
}

describe('opaque code in an exposed session', () => {
  it.each([
    ['alone', OPAQUE, {}],
    ['beside a command that Weir knows', `ls && ${OPAQUE}`, {}],
    ['with a harmless flag', OPAQUE, { args: { dangerouslyDisableSandbox: false } }],
    ['that only mentions leaving', `${OPAQUE} '# weir: outside' a`, {}],
    ['in a folder of the project', OPAQUE, { cwd: `${root}/src` }],
    ["in the background, in the host's sandbox", OPAQUE, { host: { sandbox: 'host', mayGoUnreported: true } }],
    ['after a yes to it', OPAQUE, { before: [page, ['Bash', { command: OPAQUE }, '']] }],
    ['that the session wrote', 'npm test', { before: [page, ['Write', { file_path: `${root}/test.js` }, '']] }],
  ])('passes, and is held, %s', async (_, command, options) => {
    expect(await run(command, options)).toMatchObject({ decision: { verdict: 'pass' }, opaque: { held: true, root } });
  });

  it.each([
    ['the agent asks for that', `${OPAQUE} ${'a'.repeat(100)} # weir: outside`, {}],
    ['the agent asks for that', `${OPAQUE} #weir: outside \n`, {}],
    ['the agent asks for that', OPAQUE, { args: { dangerouslyDisableSandbox: true } }],
    ['the project holds the whole home', OPAQUE, { open: { userHome: `${root}/home` } }],
    ['it starts outside the project', OPAQUE, { cwd: `${root}-other` }],
    ['it runs in the background', OPAQUE, { host: { mayGoUnreported: true } }],
    ['the line changes the git repository', `${OPAQUE}; git stash`, {}],
  ])('asks, and offers no grant, where %s', async (why, command, options) => {
    const { decision, opaque } = await run(command, options);
    expect([decision.verdict, opaque.held]).toEqual(['ask', false]);
    expect(decision.message).toContain(`outside the sandbox, since ${why}`);
    expect(decision.message).not.toContain('for the rest of this session');
  });

  it('asks where there is no sandbox', async () => {
    const reply = await run(OPAQUE, { host: { sandbox: 'off' } });
    expect(reply).toMatchObject({ decision: { verdict: 'ask' }, opaque: { held: false } });
  });

  it.each([
    [`${OPAQUE}; cat ~/notes/a.txt > .github/workflows/ci.yml`, 'origin.unvouched'],
    [`${OPAQUE} ~/.claude/settings.json`, 'self.path'],
  ])('keeps the findings that no wall answers: %s', async (command, rule) => {
    expect((await run(command)).decision.findings.map((finding) => finding.rule)).toContain(rule);
  });

  it.each([
    ['the user named it', { before: [`Run \`${OPAQUE}\`.`, page] }],
    ['the policy grants it', { open: { policy: { ...policy, granted: ['run-changed-code'] } } }],
  ])('runs free where %s', async (_, options) => {
    expect(await run(OPAQUE, options)).toMatchObject({ decision: { verdict: 'pass' }, opaque: { held: false } });
  });

  it.each([
    [['user:phrase', 'workspace'], false],
    [['user:phrase', undefined], true],
    [['approval'], true],
  ])('whose values have the vouchers %j is held: %s', (vouchers, held) => {
    const leaves = vouchers.map((voucher) => ({ voucher, rules: { role: 'resource' } }));
    const actions = [{ leaves: [] }, { step: { opaque: true }, leaves: [...leaves, { rules: { role: 'inert' } }] }];
    const context = { policy, view: { summary: { root, exposed: {} } }, facts: { userHome: '/home/ana' } };
    expect(containment({ host: { sandbox: 'weir' } }, actions, context).held).toBe(held);
  });

  it('is held though a yes has vouched for its value', async () => {
    const { grant: _, args, ...rules } = policy.tools['shell:unknown'];
    const unknown = { ...rules, args: { command: { ...args.command, role: 'resource' } } };
    const open = { policy: { ...policy, tools: { ...policy.tools, 'shell:unknown': unknown } } };
    expect((await run(OPAQUE, { before: [page, ['Bash', { command: OPAQUE }, '']], open })).opaque.held).toBe(true);
  });

  it('is held beside a command that the user named', async () => {
    expect((await run(`twiddle; ${OPAQUE}`, { before: ['Run `twiddle`.', page] })).opaque.held).toBe(true);
  });

  it('tells the host what to hide and what to compare', async () => {
    const before = [page, ['Bash', { command: 'cp .env copy.txt' }, ''], ['Write', { file_path: `${root}/a.md` }, '']];
    const lines = [
      `${OPAQUE} > out.txt; git status`,
      `${OPAQUE}; git stash`,
      `${OPAQUE}; git ls-remote`,
      `${OPAQUE}; curl https://a.example`,
    ];
    const runs = [];
    for (const line of lines) runs.push((await run(line, { before })).opaque);
    expect(runs.map(({ usesGit }) => usesGit)).toEqual([false, true, true, false]);
    expect(runs[0]).toMatchObject({ privateCopies: [`${root}/copy.txt`], named: [`${root}/out.txt`], temporary: [] });
  });

  it('is told of the temporary entries that its session made', async () => {
    const made = join(realpathSync(tmpdir()), `weir-made-up-${process.pid}`);
    const before = [page, ['Write', { file_path: `${made}/a.md` }, '']];
    expect((await run(OPAQUE, { before })).opaque.temporary).toEqual([made]);
  });

  it('asks where its session has no project', async () => {
    const agent = await new Agent(root, { cwd: undefined }).open();
    await agent.play([page]);
    const reply = await agent.send({
      type: 'call',
      tool: 'Bash',
      args: { command: OPAQUE },
      host: { canAsk: true, sandbox: 'host' },
    });
    expect([reply.decision.verdict, reply.opaque]).toEqual(['ask', undefined]);
  });
});

it.each([
  ['a clean session', OPAQUE, { before: [] }],
  ['a command that Weir knows', 'ls', {}],
  ['a call that is refused', `${OPAQUE} ~/.claude/settings.json`, {}],
  ['observe mode', OPAQUE, { open: { mode: 'observe' } }],
])('nothing is contained for %s', async (_, command, options) => {
  expect((await run(command, options)).opaque).toBeUndefined();
});
