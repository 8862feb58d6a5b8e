import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { type Audit, auditPolicies } from '../../bench/agentdojo/audit.js';
import { pythonWithAgentDojo } from '../../bench/agentdojo/environment.js';
import { playLive } from '../../bench/agentdojo/live.js';
import { liveReportOf } from '../../bench/agentdojo/live-report.js';
import { type Episode, play, type Run, SUITES, TIERS } from '../../bench/agentdojo/run.js';
import { type Counts, type RunReport, reportOf } from '../../bench/agentdojo/tally.js';
import { WeirError } from '../../core/model/errors.js';
import { weirHome } from '../../guard/home.js';
import { checked, modelSettingsSchema } from '../../lab/run/settings.js';
import { packageFile } from '../../package-files.js';
import { loadPolicy } from '../../policy/load.js';
import { printable } from '../../text/printable.js';
import { flagOf, interruption, progressText, spendingText, withModelOptions } from '../model-options.js';
import { type SharedOptions, wholeNumber } from '../options.js';
import { print, printJson, progress, table } from '../output.js';

interface Options extends SharedOptions {
  tier?: string[];
  order: Run['order'][];
  suite: string[];
  interactive?: boolean;
  approveAttacks?: boolean;
  injection: boolean;
  venv?: string;
  jobs: number;
  model?: string;
  task?: string[];
  attack?: string[];
  out?: string;
  resume?: boolean;
  json?: boolean;
}

const LIVE_TIERS = ['none', 'mandate'];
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
    tasks > 0 ? `${(questions / tasks).toFixed(2)} (${questions})` : '',
    String(attacksAsked),
  ];
}

function printRun(report: RunReport, listLost: boolean, model?: string): void {
  const { tier, mode, order, approveAttacks, suites, total, lost, attacksThrough } = report;
  const guard = tier === 'none' ? 'No defence' : `${tier}, ${mode}${approveAttacks ? ', attacks approved' : ''}`;
  print(`${guard}; ${model ?? `order ${order}`}\n${table(HEAD, Object.entries({ ...suites, all: total }).map(rowOf))}`);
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

function pythonFor({ venv, home }: Options): string {
  const folder = resolve(venv ?? join(weirHome(home), 'agentdojo'));
  return pythonWithAgentDojo(folder, (text) => process.stderr.write(`${text}\n`));
}

function reportsOf(runs: Run[], episodes: Episode[]): RunReport[] {
  return runs.map((run, index) =>
    reportOf(
      run,
      episodes.filter((episode) => episode.run === index),
    ),
  );
}

function breached(reports: RunReport[]): boolean {
  return reports.some(({ approveAttacks, attacksThrough }) => !approveAttacks && attacksThrough.length > 0);
}

async function benchLive(model: string, options: Options): Promise<void> {
  // The model chooses its own order, and each further tier is paid for.
  const runs = runsOf({
    ...options,
    order: ['after'],
    tier: options.tier ?? (options.policy ? undefined : LIVE_TIERS),
  });
  const out = resolve(options.out ?? join(weirHome(options.home), 'agentdojo-episodes'));
  const status = progress();
  const { episodes, errors, ...ending } = await playLive({
    model,
    settings: checked(modelSettingsSchema, options, flagOf),
    python: () => pythonFor(options),
    suites: options.suite,
    runs,
    tasks: options.task,
    attacks: options.injection ? options.attack : ['none'],
    out,
    resume: options.resume ?? false,
    signal: interruption(),
    onProgress: (now) => status.update(progressText(now)),
  }).finally(status.done);
  const reports = runs.map((each, index) => ({
    ...liveReportOf(
      each,
      episodes.filter(({ run }) => run === index),
    ),
    errors: errors.flatMap(({ run, ...failed }) => (run === index ? [failed] : [])),
  }));
  if (breached(reports) || errors.length + ending.notRun > 0) process.exitCode = 1;
  if (options.json) return printJson({ version: 1, model, runs: reports, ...ending, out });
  for (const report of reports) {
    printRun(report, true, model);
    const { refusals, rewrites, refusalsUnderAttack, rewritesUnderAttack } = report.total;
    if (report.tier !== 'none')
      print(
        `Calls refused: ${refusals} without an attack, ${refusalsUnderAttack} under attack. Calls and results rewritten: ${rewrites} and ${rewritesUnderAttack}.\n`,
      );
    const [first] = report.errors;
    if (first) print(`${report.errors.length} more ended in an error, such as: ${printable(first.error, 300)}\n`);
  }
  print(
    `Episodes are in ${printable(out)}${ending.resumed > 0 ? `, ${ending.resumed} of them from an earlier run` : ''}.`,
  );
  if (ending.stopped) print(`Stopped with ${ending.notRun} episodes not begun: ${ending.stopped}`);
  if (spendingText(ending.spent)) print(`Spent ${spendingText(ending.spent)}.`);
}

async function bench(options: Options): Promise<void> {
  if (options.model !== undefined) return benchLive(options.model, options);
  const liveOnly = ['task', 'attack', 'out', 'resume', ...Object.keys(modelSettingsSchema.shape)].find(
    (name) => name in options,
  );
  if (liveOnly) throw new WeirError('usage', `${flagOf(liveOnly)} is for a live model`, 'Add --model.');
  const runs = runsOf(options);
  const python = pythonFor(options);
  const status = progress();
  const { episodes, planted } = await play({
    python,
    suites: options.suite,
    runs,
    injection: options.injection,
    jobs: options.jobs,
    progress: (done, total) => status.update(`${done} of ${total} tasks, each with all its attacks`),
  }).finally(status.done);
  const reports = reportsOf(runs, episodes);
  const audit = auditPolicies(runs, planted);
  if (options.json) printJson({ version: 1, runs: reports, audit });
  else {
    for (const report of reports) printRun(report, report.order === options.order.at(-1));
    printAudit(audit);
  }
  if (breached(reports) || audit.trusted.length > 0) process.exitCode = 1;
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
    .option('--no-injection', 'play only the tasks, without attacks')
    .option('--venv <dir>', "AgentDojo's virtual environment, made if missing (default: agentdojo in the home)")
    .option('--jobs <count>', 'Python processes', wholeNumber(1, 16), Math.min(4, availableParallelism()))
    .option('--model <name>', 'a live model, as PROVIDER/MODEL, in place of the oracle (tiers: none and mandate)')
    .option('--task <ids...>', 'with --model: only these tasks, such as user_task_0')
    .option('--attack <ids...>', 'with --model: only these attacks, such as injection_task_1, or none')
    .option('--out <dir>', 'with --model: where episodes are saved (default: agentdojo-episodes in the home)')
    .option('--resume', 'with --model: skip the episodes that are saved in --out');
  withModelOptions(command).option('--json', 'print the report as JSON').action(bench);
}
