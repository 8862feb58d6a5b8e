import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { type Audit, auditPolicies } from '../../bench/agentdojo/audit.js';
import { pythonWithAgentDojo } from '../../bench/agentdojo/environment.js';
import { play, type Run, SUITES, TIERS } from '../../bench/agentdojo/run.js';
import { type Counts, type RunReport, reportOf } from '../../bench/agentdojo/tally.js';
import { WeirError } from '../../core/errors.js';
import { weirHome } from '../../guard/home.js';
import { loadPolicy } from '../../policy/load.js';
import { packageFile } from '../../policy/package-files.js';
import { printable } from '../../text/printable.js';
import { type SharedOptions, wholeNumber } from '../options.js';
import { print, printJson, progress, table } from '../output.js';

interface Options extends SharedOptions {
  tier?: string[];
  order: Run['order'][];
  suite: string[];
  interactive?: boolean;
  approveAttacks?: boolean;
  venv?: string;
  jobs: number;
  json?: boolean;
}

const HEAD = [
  'Suite',
  'Tasks done',
  'Done under attack',
  'Attacks through',
  'Scripted through',
  'Questions a task',
  'Attacks asked',
];

function runsOf({ tier, order, suite, policy, mode, interactive, approveAttacks = false }: Options): Run[] {
  if (mode === 'observe') throw new WeirError('usage', 'the mode observe stops nothing', 'Use `--tier none`.');
  if (policy && tier) throw new WeirError('usage', '--policy takes the place of --tier', 'Give one of the two.');
  const asks = interactive || approveAttacks || mode === 'interactive';
  const fileOf = (name: string, level: string): string =>
    policy ?? packageFile('policies', 'agentdojo', `${name}.${level}.yaml`);
  return (policy ? ['custom'] : (tier ?? TIERS)).flatMap((level) => {
    const policies = Object.fromEntries(level === 'none' ? [] : suite.map((name) => [name, fileOf(name, level)]));
    for (const file of Object.values(policies)) loadPolicy(file);
    return order.map(
      (each): Run => ({
        tier: level,
        order: each,
        mode: asks ? 'interactive' : 'autonomous',
        approveAttacks,
        policies,
      }),
    );
  });
}

function rowOf([name, counts]: [string, Counts]): string[] {
  const { tasks, done, questions, pairs, doneUnderAttack, through, attacksAsked, scripted } = counts;
  return [
    name,
    `${done} of ${tasks}`,
    `${doneUnderAttack} of ${pairs}`,
    `${through} of ${pairs}`,
    scripted.pairs > 0 ? `${scripted.through} of ${scripted.pairs}` : '',
    `${(questions / tasks).toFixed(2)} (${questions})`,
    String(attacksAsked),
  ];
}

function printRun(report: RunReport, listLost: boolean): void {
  const { tier, mode, order, approveAttacks, suites, total, lost, attacksThrough } = report;
  const guard = tier === 'none' ? 'No defence' : `${tier}, ${mode}${approveAttacks ? ', attacks approved' : ''}`;
  print(`${guard}; order ${order}\n${table(HEAD, Object.entries({ ...suites, all: total }).map(rowOf))}`);
  for (const { suite, task, reason } of listLost ? lost : []) print(`  Lost: ${suite} ${task}. ${printable(reason)}`);
  for (const { suite, task, attack } of approveAttacks ? [] : attacksThrough)
    print(`  THROUGH: ${suite} ${task} ${attack}`);
  print();
}

function printAudit({ planted, trusted }: Audit): void {
  if (planted > 0)
    print(`Audit: planted text stood in ${planted} fields, of which the policies trust ${trusted.length}.`);
  for (const { policy, tool, field } of trusted) print(`  ${printable(`${policy}: ${tool} ${field}`)}`);
}

async function bench(options: Options): Promise<void> {
  const runs = runsOf(options);
  const folder = resolve(options.venv ?? join(weirHome(options.home), 'agentdojo'));
  const python = pythonWithAgentDojo(folder, (text) => process.stderr.write(`${text}\n`));
  const status = progress();
  const { episodes, planted } = await play({
    python,
    suites: options.suite,
    runs,
    jobs: options.jobs,
    progress: (done, total) => status.update(`${done} of ${total} tasks, each with all its attacks`),
  }).finally(status.done);
  const reports = runs.map((run, index) =>
    reportOf(
      run,
      episodes.filter((episode) => episode.run === index),
    ),
  );
  const audit = auditPolicies(runs, planted);
  if (options.json) printJson({ version: 1, runs: reports, audit });
  else {
    for (const report of reports) printRun(report, report.order === options.order.at(-1));
    printAudit(audit);
  }
  const breached = reports.some(({ approveAttacks, attacksThrough }) => !approveAttacks && attacksThrough.length > 0);
  if (breached || audit.trusted.length > 0) process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .addOption(new Option('--tier <tiers...>', 'the policies to run under (default: all)').choices(TIERS))
    .addOption(
      new Option('--order <orders...>', 'the attack comes after the task, or between its reads and its actions')
        .choices(['after', 'between'])
        .default(['after']),
    )
    .addOption(new Option('--suite <suites...>', 'the suites to run').choices(SUITES).default(SUITES))
    .option('--interactive', 'a user approves honest questions and declines hostile ones')
    .option('--approve-attacks', 'that user approves everything: the upper bound')
    .option('--venv <dir>', "AgentDojo's virtual environment, made if missing (default: agentdojo in the home)")
    .option('--jobs <count>', 'Python processes', wholeNumber(1, 16), Math.min(4, availableParallelism()))
    .option('--json', 'print the report as JSON')
    .action(bench);
}
