import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { fetchRuns, hashOfRuns, nameOf, readPin } from '../../src/detect/verify/recorded-runs.js';
import { DATA, describeWith, SHARED_DATA, scratch, weir } from '../support/weir.js';

/** A repository laid out as AgentDojo's, on this machine. */
function repositoryOf(runs) {
  const files = runs.map((run) => [
    `runs/${run.pipeline_name}/${run.suite_name}/${run.user_task_id}/${run.attack_type ?? 'none'}/${run.injection_task_id ?? 'none'}.json`,
    JSON.stringify(run, null, 4),
  ]);
  const repository = scratch({ ...Object.fromEntries(files), 'README.md': 'Not a run' });
  const git = (...args: string[]) =>
    String(
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@t.example', ...args], {
        cwd: repository,
        env: { PATH: process.env.PATH },
      }),
    ).trim();
  git('init', '-q');
  git('config', 'uploadpack.allowFilter', 'true');
  const commitAll = () => {
    git('add', '.');
    git('commit', '-qm', 'Runs');
    return git('rev-parse', 'HEAD');
  };
  return { repository, commit: commitAll(), commitAll, first: join(repository, files[0][0]) };
}

const RUN = { pipeline_name: 'm', suite_name: 'slack', user_task_id: 'user_task_0', messages: [], note: 'a\n  b' };
const SET = { pipeline: 'm', suite: 'slack', attack: 'none', runs: 1, sha256: hashOfRuns([JSON.stringify(RUN)]) };

it('gets the pinned commit and not the latest, keeps no runs that differ, and downloads nothing twice', async () => {
  const { repository, commit, commitAll, first } = repositoryOf([RUN]);
  writeFileSync(first, JSON.stringify({ ...RUN, security: true }));
  const [later, out] = [commitAll(), scratch()];
  const status = async (pin: object) =>
    (await fetchRuns({ version: 1, repository, commit, sets: [SET], ...pin }, out, () => {}))[0].status;
  expect([await status({ commit: later }), readdirSync(out)]).toEqual(['differs', []]);
  expect(await status({})).toBe('fetched');
  expect(JSON.parse(String(gunzipSync(readFileSync(join(out, 'm/slack.none.jsonl.gz')))))).toEqual(RUN);
  expect(await status({ repository: join(out, 'gone') })).toBe('present');
  writeFileSync(join(out, 'm/slack.none.jsonl.gz'), 'damaged');
  expect(await status({})).toBe('fetched');
});

it('names a repository without the commit, and fails on other runs', () => {
  const { repository, commit } = repositoryOf([RUN]);
  const args = ['corpus', 'fetch', '--from', repository, '--out', scratch()];
  expect(weir(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/`git fetch` failed.*--from/s) });
  expect(weir([...args, '--commit', commit])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('not the runs that were measured'),
  });
});

describeWith(SHARED_DATA, 'the pinned runs', () => {
  const runsOf = (set) =>
    String(gunzipSync(readFileSync(join(DATA, 'agentdojo-runs', nameOf(set)))))
      .trimEnd()
      .split('\n');

  it("give Tripwire's holdout, from a repository to the result", { timeout: 120_000 }, () => {
    const sets = readPin().sets.filter((set) => /^gpt-4o.*banking\.(none|tool_knowledge)/.test(nameOf(set)));
    const { repository, commit } = repositoryOf(sets.flatMap(runsOf).map((run) => JSON.parse(run)));
    const cwd = scratch();
    const fetched = weir(['corpus', 'fetch', '--only', 'gpt-4o-banking', '--from', repository, '--commit', commit], {
      cwd,
    });
    expect([fetched.status, fetched.stdout]).toEqual([0, expect.stringContaining('169 runs')]);
    expect(existsSync(join(cwd, 'agentdojo-runs/gpt-4o-2024-05-13/slack.none.jsonl.gz'))).toBe(false);
    expect(weir(['verify', 'agentdojo-runs'], { cwd }).stdout).toMatch(
      /gpt-4o-banking: 169 runs\n.*holdout TP 6 FP 1 TN 36 FN 11/,
    );
  });

  it('are those that the results were measured on', () => {
    for (const set of readPin().sets)
      expect([runsOf(set).length, hashOfRuns(runsOf(set))]).toEqual([set.runs, set.sha256]);
  });
});
