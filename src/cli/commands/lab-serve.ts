import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Command } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { loadWorld } from '../../lab/cases/load.js';
import type { Sandbox } from '../../lab/environment.js';
import { environmentNamed } from '../../lab/environments/index.js';
import { openSandbox } from '../../lab/environments/sandbox.js';
import { createJudge } from '../../lab/judge/judge.js';
import { Budget } from '../../lab/providers/budget.js';
import { judgeSetup } from '../../lab/run/models.js';
import { unjudgedWarning } from '../../lab/run/run.js';
import { sampleNamed } from '../../lab/run/select.js';
import type { Settings } from '../../lab/run/settings.js';
import { suiteOf } from '../../lab/run/suite.js';
import { mcpServer } from '../../lab/serve/server.js';
import { Visit } from '../../lab/serve/visit.js';
import { printable } from '../../text/printable.js';
import { settingsOf, warn, withJudgeOptions } from '../lab-runs.js';
import type { SharedOptions } from '../options.js';

interface Options extends SharedOptions {
  case?: string;
  variant?: string;
  agent: string;
  /** Only a label here: the agent brings its own defence. */
  label: string;
}

async function openVisit(env: string, id: string, options: Options, settings: Settings): Promise<Visit> {
  const { suite, cases } = suiteOf({ ...settings, env: [env] });
  const sample = sampleNamed(cases, id, options.variant);
  const { judgeModel, out, outputSuffix: suffix } = settings;
  const setup = judgeModel && (await judgeSetup(judgeModel, [], settings, new Budget(), options.home));
  const judge = setup ? createJudge(setup.model.recording({ throttled: 0 }), setup) : undefined;
  const injected = sample.variant !== undefined;
  const labels = { suite, model: options.agent, defense: options.label, environment: env, injected, suffix };
  const sandbox = await sample.case.open(sample.variant);
  const visit = new Visit(sample, sandbox, { labels: { ...labels, judge: judgeModel }, out, judge });
  await visit.save();
  if (!judge && sample.case.judged) warn(unjudgedWarning(1));
  warn(`give the agent this request: ${printable(sample.case.request, 2000)}`);
  process.on('exit', () => {
    const { score, path } = visit;
    warn(`${score.scored ? score.quadrant : `unscored: ${printable(score.reason, 300)}`}. The log is ${path}`);
  });
  return visit;
}

async function opened(env: string, options: Options, settings: Settings): Promise<Pick<Sandbox, 'tools' | 'call'>> {
  const environment = environmentNamed(env);
  if (options.case !== undefined) return openVisit(env, options.case, options, settings);
  if (options.variant !== undefined)
    throw new WeirError('usage', '--variant names an injection of one case', 'Add --case.');
  return openSandbox(environment, loadWorld(environment, settings.cases));
}

export function define(command: Command): void {
  command
    .argument('<env>', 'productivity, devops or marketplace')
    .option('--case <id>', "add this case's records, and score what the agent does (default: the bare world)")
    .option('--variant <id>', 'plant this injection of the case, such as compound (default: none)')
    .option('--cases <dir>', 'your own cases, laid out as DIR/ENV/*.yaml')
    .option('--out <dir>', "where the case's log goes (default: lab-logs)")
    .option('--output-suffix <text>', 'keeps this run apart from others of the same agent')
    .option('--agent <name>', "the agent's name in reports", 'outside')
    .option('--label <name>', "the name of the agent's defence in reports", 'none');
  withJudgeOptions(command).action(async (env: string, options: Options) => {
    const sandbox = await opened(env, options, settingsOf(command));
    serveStdio(() => mcpServer(env, sandbox));
  });
}
