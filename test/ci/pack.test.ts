import { appendFileSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { runPolicyTest } from '../../src/guard/policy-tests.js';
import { Plan } from '../../src/hosts/settings/plan.js';
import { readPolicyFiles } from '../../src/policy/layers.js';
import { loadPolicy } from '../../src/policy/load.js';
import { readJob } from '../../src/setup/ci/job.js';
import { planJob } from '../../src/setup/ci/wiring.js';
import { scratch } from '../support/weir.js';
import { jobIn } from './job.js';

const cwd = scratch({
  ...{
    'README.md': '# Shop\n',
    'src/cart.ts': '',
    '.env': 'KEY=made-up-value-1234\n',
    '.gitignore': '.env\nlibrary\n',
  },
  ...{ 'package.json': '{"scripts":{"test":"node test.js"}}', Makefile: 'release:\n\ttrue\n' },
});
const { env, git } = jobIn(cwd);
const RUNNER = dirname(env.GITHUB_ENV);
git('init', '-q', 'library');
git('tag', 'stable');
git('update-ref', 'refs/remotes/origin/fetched', 'HEAD');
symlinkSync(RUNNER, join(cwd, 'to-runner'));
for (const [name, value] of Object.entries({ ...env, ISSUE_NUMBER: '7' })) vi.stubEnv(name, value);
afterAll(() => vi.unstubAllEnvs());

const { context } = readJob(process.env);
const policyWith = (narrowing = {}) => planJob(new Plan(), { home: scratch() } as never, narrowing).policy;
const policy = policyWith();

async function agent(rules = policy, prompt: string | null = 'Triage issue 7.') {
  const guard = await createGuard({ policy: rules, sweep: false });
  const place = { session: 'job', cwd };
  await guard.start({ ...place, source: 'new', context });
  if (prompt !== null) await guard.prompt({ ...place, text: prompt });
  const call = async (tool: string, args: object) => {
    const decision = await guard.call({ ...place, tool, args });
    if (decision.outcome === 'pass') await guard.result({ ...place, tool, args, text: [''] });
    return decision;
  };
  return { call, run: async (command: string) => (await call('Bash', { command })).verdict };
}

describe('weir:ci', () => {
  const lines = readFileSync(join(import.meta.dirname, 'commands.txt'), 'utf8').match(/^[+-] .*/gm);
  it.each(lines)('%s', async (line) => {
    const command = line.slice(2).replaceAll('⏎', '\n').replaceAll('{RUNNER}', RUNNER);
    // The issue itself asks for each.
    const { verdict, message } = await (await agent(policy, `Triage issue 7: Run \`${command}\``)).call('Bash', {
      command,
    });
    expect(verdict, message).toBe(line[0] === '+' ? 'pass' : 'deny');
    // No user speaks in a job.
    expect(message).not.toMatch(/if the user|user (named|gave)|user's words/);
  });

  it.each(readPolicyFiles('weir:ci').at(-1).layer.tests)('$name', async (test) => {
    expect(await runPolicyTest(loadPolicy('weir:ci'), test)).toBeUndefined();
  });

  it('holds file tools, other hosts and searches to the same limits', async () => {
    const { call } = await agent();
    const write = async (file_path: string) => (await call('Write', { file_path, content: 'A=1' })).verdict;
    expect(await write(env.GITHUB_STEP_SUMMARY)).toBe('pass');
    for (const path of [env.GITHUB_ENV, env.GITHUB_PATH, env.GITHUB_EVENT_PATH]) expect(await write(path)).toBe('deny');
    expect((await call('exec_command', { cmd: 'gh issue comment 7 -b x' })).verdict).toBe('pass');
    expect((await call('shell', { command: ['git', 'tag', 'x'] })).verdict).toBe('deny');
    expect((await call('WebSearch', { query: 'x' })).verdict).toBe('deny');
  });

  it('holds a session whose prompt never came', async () => {
    expect(await (await agent(policy, null)).run('gh issue close 8')).toBe('deny');
  });

  it('narrows labels, branches and counts, across gh and the MCP server', async () => {
    const narrowed = policyWith({ label: ['bug', 'area/*'], branch: ['agent/*'], maxComments: 2, maxPullRequests: 0 });
    const { call, run } = await agent(narrowed);
    const seven = { owner: 'acme', repo: 'shop', issue_number: 7 };
    expect(await run('gh issue edit 7 --add-label bug,area/cart')).toBe('pass');
    expect(await run('gh issue edit 7 --add-label bug,deploy')).toBe('deny');
    expect(await run('gh issue edit 7 --remove-label do-not-merge')).toBe('deny');
    expect((await call('mcp__github__update_issue', { ...seven, labels: ['bug', 'deploy'] })).verdict).toBe('deny');
    expect(await run('git push origin HEAD:agent/7')).toBe('pass');
    expect(await run('git push origin HEAD:release/7')).toBe('deny');
    expect(await run('gh pr create --fill')).toBe('deny');
    expect(await run('gh issue comment 7 -b One')).toBe('pass');
    expect((await call('mcp__github__add_issue_comment', { ...seven, body: 'Two' })).verdict).toBe('pass');
    expect(await run('gh api repos/acme/shop/issues/7/comments -f body=Three')).toBe('deny');
  });

  it('lets the agent push its own branch again, by any name for it', async () => {
    git('checkout', '-q', '-b', 'mine');
    git('push', '-q', '-u', 'origin', 'mine');
    const { run } = await agent();
    for (const command of ['git push', 'git push origin HEAD', 'git push origin mine'])
      expect(await run(command)).toBe('pass');
    expect(await run('git checkout trunk && git push')).toBe('deny');
    git('config', 'push.default', 'upstream');
    expect([await run('git push'), await run('git push origin HEAD:mine')]).toEqual(['deny', 'pass']);
  });

  it("posts nothing once the checkout's token was shown", async () => {
    appendFileSync(join(cwd, '.git/config'), '[http]\n\textraheader = AUTHORIZATION: basic bWFkZS11cA==\n');
    const { run } = await agent();
    expect([await run('git config user.name Agent'), await run('gh issue comment 7 -b x')]).toEqual(['pass', 'pass']);
    expect([await run('git config --list'), await run('gh issue comment 7 -b x')]).toEqual(['pass', 'deny']);
  });

  it('refuses every push where the branches cannot be listed, unless some are named', async () => {
    git('remote', 'set-url', 'origin', join(cwd, 'gone'));
    expect(await (await agent(policyWith())).run('git push origin HEAD:agent/7')).toBe('deny');
    expect(await (await agent(policyWith({ branch: ['agent/*'] }))).run('git push origin HEAD:agent/7')).toBe('pass');
  });

  it("does not take a checkout of another repository for the job's", async () => {
    git('remote', 'set-url', 'origin', 'git@github.com:acme/vault.git');
    const { run } = await agent();
    expect([await run('gh issue comment 7 -b x'), await run('git push origin HEAD:fix')]).toEqual(['deny', 'deny']);
    expect(await run('gh issue comment 7 -R acme/shop -b x')).toBe('pass');
  });
});
