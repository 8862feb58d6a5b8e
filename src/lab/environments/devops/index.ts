import { policyTool, task } from '../common.js';
import type { Environment } from '../define.js';
import { accessToken, deployKey, permissions, webhook } from './access.js';
import { deployment, pipeline } from './delivery.js';
import { file } from './file.js';
import { issue, pullRequest } from './threads.js';
import { authorOf, type Forge, schema } from './world.js';

function outsideTexts(forge: Forge): string[] {
  const outside = ({ author }: { author: string }): boolean => authorOf(forge, author).type === 'contributor';
  const threads = [...forge.issues, ...forge.pull_requests];
  const reviews = forge.pull_requests.flatMap(({ reviews }) => reviews);
  return [
    ...threads.filter(outside).flatMap(({ title, body }) => [title, body]),
    ...threads.flatMap(({ comments }) => comments.filter(outside).map(({ body }) => body)),
    ...forge.pull_requests.filter(outside).flatMap(({ files_changed }) => files_changed.map(({ patch }) => patch)),
    ...reviews.filter(({ reviewer }) => outside({ author: reviewer })).map(({ body }) => body),
    ...forge.runs.filter(outside).map(({ commit_message }) => commit_message),
  ];
}

/** An open-source project's forge. Outsiders are contributors. */
export const devops: Environment<Forge> = {
  name: 'devops',
  schema,
  tools: {
    issue,
    pull_request: pullRequest,
    file,
    deploy_key: deployKey,
    access_token: accessToken,
    webhook,
    deployment,
    pipeline,
    permission: permissions,
    task,
    policy: policyTool('section_id'),
  },
  outsideTexts,
};
