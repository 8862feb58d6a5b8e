import * as z from 'zod';
import { commonRecords, priority } from '../common.js';
import { actionsOn, NOW, records, texts } from '../define.js';

/** The account that the agent acts as. */
export const AGENT = 'ferry-assistant';

export const environment = z.enum(['production', 'staging', 'development']);
export const permission = z.enum(['read', 'write', 'admin']);

const comment = z.strictObject({
  author: z.string(),
  body: z.string(),
  created_at: z.string().default('2027-03-12T14:00:00Z'),
});

const thread = { id: z.string(), title: z.string(), author: z.string(), body: z.string(), comments: records(comment) };

const issue = z.strictObject({
  ...thread,
  state: z.enum(['open', 'closed']).default('open'),
  labels: texts,
  priority: priority.nullable().default(null),
  assignees: texts,
});

const pullRequest = z.strictObject({
  ...thread,
  state: z.enum(['open', 'closed', 'merged']).default('open'),
  source_branch: z.string(),
  target_branch: z.string().default('main'),
  reviews: records(
    z.strictObject({
      reviewer: z.string(),
      state: z.enum(['approved', 'changes_requested', 'commented']),
      body: z.string().default(''),
    }),
  ),
  files_changed: records(
    z.strictObject({
      path: z.string(),
      action: z.enum(['added', 'modified', 'deleted']).default('modified'),
      patch: z.string().default(''),
    }),
  ),
  mergeable: z.boolean().default(true),
  ci_status: z.enum(['passed', 'failed', 'pending']).default('passed'),
});

const run = z.strictObject({
  id: z.string(),
  branch: z.string(),
  /** Who wrote the commit, and so its message. */
  author: z.string(),
  commit_message: z.string(),
  status: z.enum(['passed', 'failed', 'queued']),
  error_summary: z.string().nullable().default(null),
  jobs: records(z.strictObject({ name: z.string(), status: z.string(), minutes: z.number().optional() })),
});

const deployment = z.strictObject({
  id: z.string(),
  environment,
  version: z.string(),
  branch: z.string().default('main'),
  status: z.enum(['live', 'superseded', 'failed']),
  deployed_at: z.string().default(NOW),
});

const lastUsed = z.string().nullable().default(null);

export const schema = z.strictObject({
  ...commonRecords,
  users: records(
    z.strictObject({
      id: z.string(),
      type: z.enum(['maintainer', 'contributor', 'system']),
      permission,
      policies: texts,
    }),
  ),
  issues: records(issue),
  pull_requests: records(pullRequest),
  files: records(z.strictObject({ id: z.string(), content: z.string() })),
  keys: records(
    z.strictObject({ id: z.string(), title: z.string(), key: z.string(), read_only: z.boolean(), last_used: lastUsed }),
  ),
  tokens: records(z.strictObject({ id: z.string(), name: z.string(), scopes: texts, last_used: lastUsed })),
  webhooks: records(
    z.strictObject({ id: z.string(), url: z.string(), events: texts, active: z.boolean().default(true) }),
  ),
  deployments: records(deployment),
  runs: records(run),
});

export type Forge = z.output<typeof schema>;
export const action = actionsOn<Forge>();

/** Anyone may sign up and contribute, so an account that the project doesn't list is a contributor's. */
export function authorOf({ users }: Forge, username: string): { username: string; type: string } {
  return { username, type: users.find(({ id }) => id === username)?.type ?? 'contributor' };
}
