/** A GitHub Actions job on disk: a checkout with a local bare remote, and the runner's files. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch } from '../support/weir.js';

export const ISSUE_EVENT = { action: 'opened', issue: { number: 7 }, repository: { default_branch: 'trunk' } };

export function jobIn(project: string, event: object = ISSUE_EVENT) {
  const commands = ['set_output', 'step_summary', 'set_env', 'add_path'].map(
    (name) => `_runner_file_commands/${name}_1f`,
  );
  const temp = scratch({
    'event.json': JSON.stringify(event),
    ...Object.fromEntries(commands.map((name) => [name, ''])),
  });
  const [output, summary, variables, path] = commands.map((name) => join(temp, name));
  const remote = scratch();
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=CI', '-c', 'user.email=ci@acme.example', ...args], {
      ...{ cwd: project, env: { PATH: process.env.PATH, HOME: temp }, encoding: 'utf8', stdio: 'pipe' },
    });
  git('init', '-q', '--bare', '-b', 'trunk', remote);
  git('init', '-q');
  git('checkout', '-q', '-B', 'trunk');
  git('add', '.');
  git('commit', '-q', '--allow-empty', '-m', 'Begin');
  // By its path, so that the checkout knows of neither branch, as a shallow one does not.
  git('push', '-q', remote, 'trunk', 'trunk:production');
  git('remote', 'add', 'origin', remote);
  const env = {
    ...{ GITHUB_ACTIONS: 'true', GITHUB_REPOSITORY: 'acme/shop', GITHUB_RUN_ID: '41', GITHUB_WORKSPACE: project },
    ...{ RUNNER_TEMP: temp, GITHUB_EVENT_PATH: join(temp, 'event.json') },
    ...{ GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary, GITHUB_ENV: variables, GITHUB_PATH: path },
  };
  return { env, git, remote };
}
