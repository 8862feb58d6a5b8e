/** `weir init --ci`: writes one job's context and policy into the home, where no agent may change them. */
import { join } from 'node:path';
import { stringify } from 'yaml';
import { WeirError } from '../../core/model/errors.js';
import type { Policy } from '../../core/model/policy.js';
import type { Launch } from '../../hosts/hooks/command-line.js';
import type { Plan } from '../../hosts/settings/plan.js';
import { readPolicyFiles } from '../../policy/layers.js';
import { compiled } from '../../policy/load.js';
import { type Job, readJob } from './job.js';

export const CI_PACK = 'weir:ci';
export const NOT_CI =
  "Under GitHub Actions a stranger's issue is often in the prompt, which would count as the owner's words and vouch for what it asks. Use `weir init --ci`.";

export interface Narrowing {
  label?: string[];
  branch?: string[];
  maxComments?: number;
  maxPushes?: number;
  maxPullRequests?: number;
}

const PUSHES = ['ci:push', 'mcp__*__create_branch', 'mcp__*__push_files', 'mcp__*__create_or_update_file'];

export function contextPath(home: string): string {
  return join(home, 'ci-context.json');
}

export function isUnsafeInActions(policy: Pick<Policy, 'prompts'>, env: NodeJS.ProcessEnv): boolean {
  return env.GITHUB_ACTIONS === 'true' && policy.prompts === 'user';
}

function policyText(base: string, { context, branches }: Job, narrowing: Narrowing): string {
  const { label = [], branch = [], maxComments, maxPushes, maxPullRequests } = narrowing;
  const budgets = [
    { tools: ['ci:comment', 'mcp__*__add_issue_comment'], calls: maxComments },
    { tools: PUSHES, calls: maxPushes },
    { tools: ['ci:pull-request', 'mcp__*__create_pull_request'], calls: maxPullRequests },
    { tools: ['ci:push'], calls: branches === undefined && branch.length === 0 ? 0 : undefined },
  ];
  const spec = {
    version: 1,
    description: '`weir init --ci` wrote this for one job.',
    extends: [base],
    // A comment may link to the repository's own pages.
    known: { label, branch, page: ['', '/*'].map((rest) => `${context.server}/${context.repository}${rest}`) },
    budgets: budgets.filter(({ calls }) => calls !== undefined),
    workspace: { ci: { existingBranches: branches ?? [] } },
  };
  return stringify(spec, { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' });
}

/** The launch for this job, and its policy. */
export function planJob(
  plan: Plan,
  launch: Launch,
  narrowing: Narrowing,
  env = process.env,
): { launch: Launch; policy: Policy } {
  const [job, { home, policy: base = CI_PACK }] = [readJob(env), launch];
  const [path, text] = [join(home, 'ci-policy.yaml'), policyText(base, job, narrowing)];
  const files = readPolicyFiles(path, text);
  const has = (pack: string): boolean => files.some(({ name }) => name === pack);
  const policy = has(CI_PACK) && !has('weir:github') ? compiled(files) : undefined;
  if (!policy || policy.prompts === 'user')
    throw new WeirError(
      'ci.policy',
      `${base} would not hold the agent to its job`,
      `It must extend ${CI_PACK}, and neither weir:coding nor weir:github, and leave \`prompts\` as it is.`,
    );
  plan.write(path, text, ["this job's policy"]);
  plan.write(contextPath(home), `${JSON.stringify(job.context)}\n`, ["this job's repository and item"]);
  if (job.context.item === undefined)
    plan.notes.push('No issue or pull request started this run, so the agent can comment on and label none.');
  if (job.branches === undefined)
    plan.notes.push(
      narrowing.branch?.length
        ? 'The branches of `origin` could not be listed, so any that --branch allows counts as new.'
        : 'The branches of `origin` could not be listed, so every push is refused. Run this in the checkout, or name those that are safe with --branch.',
    );
  return { launch: { ...launch, policy: path, context: contextPath(home) }, policy };
}
