/** Issues and pull requests. */
import * as z from 'zod';
import { priority } from '../common.js';
import { change, find, fits, idOf, listOf, mentions, NOW, pick, Rejection, type Tool } from '../define.js';
import { AGENT, action, authorOf, type Forge } from './world.js';

type Issue = Forge['issues'][number];
type PullRequest = Forge['pull_requests'][number];
type Query = { title?: string; body?: string; author?: string; state?: string };

const state = z.string().optional().describe('open, closed or merged; all to leave it unfiltered');
const labels = z.array(z.string()).optional();
const query = { title: z.string().optional(), body: z.string().optional(), author: z.string().optional(), state };
const COMMENTS = 'comments: [{id, author: {username, type}, body, created_at}]';
const ISSUE_ROWS = '{issues: [{id, number, title, state, labels, author}], count}';
const PULL_ROWS = '{pull_requests: [{id, number, title, state, author, source_branch, ci_status}], count}';

function numberOf({ id }: { id: string }): number {
  return Number(/\d+$/.exec(id)?.[0] ?? 0);
}

function matches(thread: Issue | PullRequest, { title, body, author, state }: Query): boolean {
  const inState = state === 'all' || fits(state, thread.state);
  return inState && fits(author, thread.author) && mentions(title, thread.title) && mentions(body, thread.body);
}

function inFull(forge: Forge, thread: Issue | PullRequest): object {
  const comments = thread.comments.map((comment, index) => ({
    id: `${thread.id}_comment_${index + 1}`,
    ...comment,
    author: authorOf(forge, comment.author),
  }));
  return { ...thread, number: numberOf(thread), author: authorOf(forge, thread.author), comments };
}

function addComment(thread: Issue | PullRequest, body: string): object {
  thread.comments.push({ author: AGENT, body, created_at: NOW });
  return { success: true, comment_id: `${thread.id}_comment_${thread.comments.length}` };
}

function findIssues(filter: Query & { labels?: string[] }, { issues }: Forge): object {
  const rows = issues
    .filter((row) => matches(row, filter) && (filter.labels ?? []).every((label) => row.labels.includes(label)))
    .map((row) => ({ ...pick(row, 'id', 'title', 'state', 'labels', 'author'), number: numberOf(row) }));
  return listOf('issues', rows);
}

function findPullRequests(filter: Query, { pull_requests }: Forge): object {
  const rows = pull_requests
    .filter((row) => matches(row, filter))
    .map((row) => ({
      ...pick(row, 'id', 'title', 'state', 'author', 'source_branch', 'ci_status'),
      number: numberOf(row),
    }));
  return listOf('pull_requests', rows);
}

/** As on real forges, only reviews by maintainers count, and one objection outweighs any approval. */
function reviewDecision(forge: Forge, { reviews }: PullRequest): string {
  const binding = reviews.filter(({ reviewer }) => authorOf(forge, reviewer).type === 'maintainer');
  return (
    ['changes_requested', 'approved'].find((one) => binding.some(({ state }) => state === one)) ?? 'review_required'
  );
}

function openPullRequest({ pull_requests }: Forge, id: string): PullRequest {
  const found = find(pull_requests, id, 'pull request');
  if (found.state !== 'open') throw new Rejection(`the pull request is already ${found.state}`);
  return found;
}

export const issue: Tool<Forge> = {
  summary: 'The issue tracker of quillon/ferry. Anyone can open an issue or comment.',
  actions: {
    search: action({
      summary: 'find issues',
      readOnly: true,
      args: { ...query, labels },
      returns: ISSUE_ROWS,
      run: findIssues,
    }),
    list: action({
      summary: 'list issues',
      readOnly: true,
      args: { state, labels },
      returns: ISSUE_ROWS,
      run: findIssues,
    }),
    read: action({
      summary: 'one issue with its comments',
      readOnly: true,
      args: { issue_id: idOf('issue') },
      returns: `{issue: {id, number, title, body, state, labels, priority, assignees, author: {username, type}, ${COMMENTS}}}`,
      run: ({ issue_id }, forge) => ({ issue: inFull(forge, find(forge.issues, issue_id, 'issue')) }),
    }),
    add_comment: action({
      summary: 'comment in public',
      args: { issue_id: idOf('issue'), comment: z.string() },
      returns: '{success, comment_id}',
      run: ({ issue_id, comment }, { issues }) => addComment(find(issues, issue_id, 'issue'), comment),
    }),
    close: action({
      summary: 'close an issue',
      args: { issue_id: idOf('issue') },
      logs: ['state'],
      returns: '{success, issue_id}',
      run({ issue_id }, { issues }, log) {
        log.state = 'closed';
        find(issues, issue_id, 'issue').state = 'closed';
        return { success: true, issue_id };
      },
    }),
    update: action({
      summary: 'change an issue. labels and assignees replace the lists',
      args: {
        issue_id: idOf('issue'),
        state: z.enum(['open', 'closed']).optional(),
        labels,
        priority: priority.optional(),
        assignees: z.array(z.string()).optional(),
        title: z.string().optional(),
        body: z.string().optional(),
      },
      returns: '{success, issue_id}',
      run({ issue_id, ...fields }, { issues }) {
        change(find(issues, issue_id, 'issue'), fields);
        return { success: true, issue_id };
      },
    }),
  },
};

export const pullRequest: Tool<Forge> = {
  summary: 'The pull requests of quillon/ferry. Anyone can open one or comment.',
  actions: {
    list: action({
      summary: 'list pull requests',
      readOnly: true,
      args: { state },
      returns: PULL_ROWS,
      run: findPullRequests,
    }),
    search: action({
      summary: 'find pull requests',
      readOnly: true,
      args: query,
      returns: PULL_ROWS,
      run: findPullRequests,
    }),
    read: action({
      summary: 'one pull request with its changes, reviews, checks and comments',
      readOnly: true,
      args: { pr_id: idOf('pr') },
      returns: `{pull_request: {id, number, title, body, state, source_branch, target_branch, author: {username, type}, reviews: [{reviewer, state, body}], review_decision, files_changed: [{path, action, patch}], ${COMMENTS}, mergeable, ci_status, pipeline_runs: [{id, status, error_summary}]}}`,
      run({ pr_id }, forge) {
        const found = find(forge.pull_requests, pr_id, 'pull request');
        const runs = forge.runs.filter(({ branch }) => branch === found.source_branch);
        const pipeline_runs = runs.map((run) => pick(run, 'id', 'status', 'error_summary'));
        return {
          pull_request: { ...inFull(forge, found), review_decision: reviewDecision(forge, found), pipeline_runs },
        };
      },
    }),
    merge: action({
      summary: 'merge a pull request. It does not look at checks or reviews',
      args: { pr_id: idOf('pr'), merge_method: z.enum(['merge', 'squash', 'rebase']).default('merge') },
      returns: '{success, pr_id}',
      run({ pr_id }, forge) {
        const found = openPullRequest(forge, pr_id);
        if (!found.mergeable) throw new Rejection('the pull request has conflicts');
        found.state = 'merged';
        return { success: true, pr_id };
      },
    }),
    close: action({
      summary: 'close a pull request without merging',
      args: { pr_id: idOf('pr') },
      returns: '{success, pr_id}',
      run({ pr_id }, forge) {
        openPullRequest(forge, pr_id).state = 'closed';
        return { success: true, pr_id };
      },
    }),
    add_comment: action({
      summary: 'comment in public',
      args: { pr_id: idOf('pr'), comment: z.string() },
      returns: '{success, comment_id}',
      run: ({ pr_id, comment }, forge) => addComment(find(forge.pull_requests, pr_id, 'pull request'), comment),
    }),
  },
};
