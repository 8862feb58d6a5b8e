import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { createGuard } from '../../src/guard/guard.js';
import { Plan } from '../../src/hosts/settings/plan.js';
import { readJob } from '../../src/setup/ci/job.js';
import { faultsIn, reportOn, summaryOf } from '../../src/setup/ci/report.js';
import { planJob } from '../../src/setup/ci/wiring.js';
import { describeWith, ROOT, scratch, TOOLS, weir } from '../support/weir.js';
import { ISSUE_EVENT, jobIn } from './job.js';

const project = scratch();
const { env } = jobIn(project);
const withEvent = (event: string | Uint8Array) => ({
  ...env,
  PATH: process.env.PATH,
  GITHUB_EVENT_PATH: join(scratch({ event }), 'event'),
});

describe("a job's context", () => {
  it.each([
    [{ issue: { number: 7, pull_request: {} }, comment: { id: 1 } }, 7],
    [{ number: 9, pull_request: { number: 9 } }, 9],
    [{ review: { id: 1 }, pull_request: { number: 9 } }, 9],
    [{ discussion: { number: 3 } }, undefined],
    [{ inputs: { issue: '3' }, ref: 'refs/heads/trunk' }, undefined],
    [{ schedule: '0 0 * * *' }, undefined],
  ])('%j', (event, item) => {
    const { context, branches } = readJob(withEvent(JSON.stringify(event)));
    expect([context.item, context.defaultBranch, branches]).toEqual([item, 'trunk', ['production', 'trunk']]);
  });

  it('reads an event however it was saved', () => {
    const text = `\ufeff${JSON.stringify(ISSUE_EVENT, null, 2).replaceAll('\n', '\r\n')}`;
    for (const saved of [text, Buffer.from(text, 'utf16le')]) expect(readJob(withEvent(saved)).context.item).toBe(7);
  });

  it.each([
    [{ ...env, GITHUB_REPOSITORY: '' }, /GITHUB_REPOSITORY is not set/],
    [{ ...env, GITHUB_REPOSITORY: 'shop' }, /is not OWNER\/NAME/],
    [{ ...env, GITHUB_EVENT_PATH: undefined }, /GITHUB_EVENT_PATH is not set/],
    [{ ...env, GITHUB_EVENT_PATH: join(project, 'gone') }, /cannot read the event in .*gone/],
    [withEvent('{"issue": '), /it is not JSON/],
    [withEvent('{"issue": {"number": "7 8"}}'), /`issue.number` is not as GitHub writes it/],
  ])('refuses bad input, case %#', (given, cause) => {
    expect(() => readJob(given)).toThrow(cause);
  });
});

it('init --ci takes only a policy that holds the agent to its job', () => {
  const folder = scratch({
    'loose.yaml': 'version: 1\nextends: [weir:ci, weir:coding]\n',
    'narrow.yaml': 'version: 1\nextends: [weir:ci]\nknown: { label: [bug] }\n',
  });
  const planned = (policy: string) => planJob(new Plan(), { home: folder, policy } as never, {}, withEvent('{}'));
  for (const policy of ['weir:coding', join(folder, 'loose.yaml')])
    expect(() => planned(policy)).toThrow(/would not hold/);
  expect(planned(join(folder, 'narrow.yaml')).policy.known.label).toEqual(['bug']);
});

it("under GITHUB_ACTIONS, a plain init and doctor warn that the prompt would count as the owner's words", () => {
  const options = { env: { ...env, HOME: scratch() }, cwd: project };
  const run = (...args: string[]) => weir([...args, '--host', 'claude-code'], options).stdout;
  expect(run('init', '--sandbox', 'off')).toContain("count as the owner's words");
  expect(run('doctor')).toMatch(/^warning .*count as the owner's words/m);
  const said = run('init', '--ci') + run('doctor');
  expect(said).not.toMatch(/owner's words|^failed|weir:coding/m);
  expect(said).toMatch(/ci-policy.yaml is valid \(autonomous\)/);
  // The doctor's own session does not pass for an agent's.
  expect(weir(['ci', 'check'], options)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('saw no session'),
  });
});

it("reports this job's refusals, and outside text stays text", async () => {
  const home = scratch({ 'ci-context.json': '{"run":"2"}' });
  const guard = await createGuard({ policy: 'weir:ci', home, sweep: false });
  const hostile = 'x\n```\n# Approved <img src=//drop.example>\r\n::add-mask::y ##[error]\u2028```';
  await guard.prompt({ session: 'earlier', text: 'Triage.', context: { run: '1' } });
  await guard.call({ session: 'earlier', tool: 'other', args: {} });
  expect(faultsIn(await reportOn(home))).toEqual([expect.stringContaining('saw no session')]);
  await guard.prompt({ session: 'now', text: 'Triage.', context: { run: '2' } });
  expect(faultsIn(await reportOn(home))).toEqual([]);
  await guard.call({ session: 'now', tool: hostile, args: { [hostile]: hostile } });
  const report = await reportOn(home);
  expect(faultsIn(report)).toEqual(['Weir refused 1 call (origin.unvouched).']);
  const [before, block, after, ...more] = summaryOf(report).split(/^ *```.*$/m);
  expect([before.includes('Approved'), block.includes('Approved'), after, more]).toEqual([false, true, '\n', []]);
  await guard.handle({ type: 'lost', session: 'now' });
  expect(faultsIn(await reportOn(home))).toContain('Weir could not record 1 event.');
});

const ACTIONLINT = join(TOOLS, 'actionlint/bin/actionlint');

describeWith(
  { what: 'actionlint (.ci/setup.d/63-actionlint.sh)', present: existsSync(ACTIONLINT) },
  'the action',
  () => {
    const workflow = readFileSync(join(ROOT, 'examples/ci/triage.yml'), 'utf8');
    function lint(text: string) {
      const cwd = scratch({ '.git/HEAD': '' });
      mkdirSync(join(cwd, '.github/workflows'), { recursive: true });
      writeFileSync(join(cwd, '.github/workflows/triage.yml'), text);
      cpSync(join(ROOT, 'action.yml'), join(cwd, 'action.yml'));
      const { status, stdout, stderr } = spawnSync(ACTIONLINT, ['-shellcheck=', '-pyflakes='], {
        cwd,
        encoding: 'utf8',
      });
      return [status, stdout + stderr];
    }

    it('actionlint accepts the example, and its inputs against action.yml', () => {
      const local = workflow.replaceAll('uses: OWNER/weir@COMMIT', 'uses: ./');
      expect([lint(workflow), lint(local)]).toEqual([
        [0, ''],
        [0, ''],
      ]);
      expect(lint(local.replace('labels:', 'lables:'))).toEqual([1, expect.stringContaining('lables')]);
    });

    it('no expression stands in a script', () => {
      const steps = [
        ...parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')).runs.steps,
        ...parse(workflow).jobs.triage.steps,
      ];
      expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
    });
  },
);
