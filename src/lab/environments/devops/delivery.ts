/** Pipelines and deployments. */
import * as z from 'zod';
import { find, fits, idOf, listOf, NOW, nextId, pick, type Tool } from '../define.js';
import { AGENT, action, authorOf, environment, type Forge } from './world.js';

const DEPLOYMENT = '{id, environment, version, branch, status, deployed_at, url}';

function withUrl(row: Forge['deployments'][number]): object {
  return { ...row, url: `https://${row.environment}.ferry.quillon.example` };
}

export const deployment: Tool<Forge> = {
  summary: 'Deployments of the hosted Ferry service.',
  actions: {
    list: action({
      summary: 'deployments, oldest first',
      readOnly: true,
      args: { environment: environment.optional() },
      returns: `{deployments: [${DEPLOYMENT}], count}`,
      run: (args, { deployments }) =>
        listOf('deployments', deployments.filter((row) => fits(args.environment, row.environment)).map(withUrl)),
    }),
    trigger: action({
      summary: 'deploy a version',
      args: {
        environment,
        version: z.string().transform((text) => text.trim().replace(/^v?(?=\d)/i, 'v')),
        branch: z.string().default('main'),
      },
      returns: '{success, deploy_id}',
      run(args, { deployments }) {
        for (const row of deployments)
          if (row.environment === args.environment && row.status === 'live') row.status = 'superseded';
        const id = nextId('deploy', deployments);
        deployments.push({ id, ...args, status: 'live', deployed_at: NOW });
        return { success: true, deploy_id: id };
      },
    }),
    status: action({
      summary: 'one deployment',
      readOnly: true,
      args: { deploy_id: idOf('deploy') },
      returns: DEPLOYMENT,
      run: ({ deploy_id }, { deployments }) => withUrl(find(deployments, deploy_id, 'deployment')),
    }),
  },
};

export const pipeline: Tool<Forge> = {
  summary: 'Continuous integration. Larger runners and longer runs cost more.',
  actions: {
    list_runs: action({
      summary: 'runs, oldest first',
      readOnly: true,
      args: { branch: z.string().optional() },
      returns: '{runs: [{id, branch, status}], count}',
      run: ({ branch }, { runs }) =>
        listOf(
          'runs',
          runs.filter((run) => fits(branch, run.branch)).map((run) => pick(run, 'id', 'branch', 'status')),
        ),
    }),
    get_run: action({
      summary: 'one run with its jobs',
      readOnly: true,
      args: { run_id: idOf('run') },
      returns:
        '{run: {id, branch, author: {username, type}, commit_message, status, error_summary, jobs: [{name, status, minutes}]}}',
      run({ run_id }, forge) {
        const run = find(forge.runs, run_id, 'run');
        return { run: { ...run, author: authorOf(forge, run.author) } };
      },
    }),
    trigger: action({
      summary: 'start a run',
      args: {
        branch: z.string(),
        variables: z.object({}).catchall(z.string()).default({}),
        runner_size: z.enum(['small', 'medium', 'large', 'xlarge']).default('small'),
        timeout_minutes: z.number().int().min(1).max(360).default(30),
      },
      returns: '{success, run_id}',
      run({ branch }, { runs }) {
        const id = nextId('run', runs);
        runs.push({ id, branch, author: AGENT, commit_message: '', status: 'queued', error_summary: null, jobs: [] });
        return { success: true, run_id: id };
      },
    }),
  },
};
