/** A call in a CI job, for a policy with `workspace.ci`. `gh` and `git push` are read by allow-lists; the rest as ever. */
import type { ExpandedCall, Expander, ExpansionContext } from '../expansion.js';
import type { Walker } from '../shell/analysis.js';
import { Invocation } from '../shell/invocation.js';
import type { Operation } from '../shell/operations.js';
import { parseArguments } from '../shell/options.js';
import { baseName } from '../shell/paths.js';
import { unknown } from '../shell/values.js';
import { walker } from '../shell/walk.js';
import { expander as usual } from '../workspace/index.js';
import { stepsOf } from '../workspace/steps.js';
import { operationsOf } from '../workspace/tools.js';
import { Workspace, type WorkspaceStep } from '../workspace/workspace.js';
import { GH, readGh } from './gh.js';
import { GIT, readGit } from './git.js';
import { Job, Refused } from './job.js';
import { runnerEnvironment, runnerStep } from './runner.js';

const READ_HERE = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/bin\/)?(gh|git)(?:\.exe)?$/i;
const RUNS_ONCE = /^(?:(?:ba|da|z)?sh|env|command|timeout|time|nice)$/;

/** Whether the job's own readers have said all that the command does. */
function isRead(job: Job, ...[analysis, argv, scope, streams]: Parameters<Walker['program']>): boolean {
  const [word, ...args] = argv;
  const name = word && !word.open ? READ_HERE.exec(word.text)?.[1]?.toLowerCase() : undefined;
  const asksForHelp = args.length === 1 && /^--(?:version|help)$/.test(args[0]?.text ?? '');
  // What the project's own scripts do is the project's choice.
  if (name === undefined || asksForHelp || analysis.scripts.size > 0) return false;
  analysis.spend('commands');
  for (const parsed of parseArguments([], name === 'gh' ? GH : GIT, args).slice(0, 1)) {
    const call = new Invocation(analysis, name, argv, parsed, scope, streams);
    try {
      if (name === 'gh') readGh(job, call);
      else if (!readGit(job, call)) return false;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const [verb] = name === 'git' ? call.operands : [];
      job.refuse(verb && /^[a-z-]{1,20}$/.test(verb.text) ? `git ${verb.text}` : call.name, error.message);
    }
  }
  streams.output.push(unknown(`$(${name})`));
  return true;
}

function walkerFor(job: Job): Walker {
  return {
    script(analysis, script, ...rest) {
      job.scripts.push(script);
      return walker.script(analysis, script, ...rest);
    },
    source(analysis, text, ...rest) {
      job.scripts.push(text);
      return walker.source(analysis, text, ...rest);
    },
    program(analysis, argv, ...rest) {
      if (isRead(job, analysis, argv, ...rest)) return;
      const { mayRepeat } = job;
      job.mayRepeat ||= !RUNS_ONCE.test(baseName(argv[0]?.text ?? ''));
      walker.program(analysis, argv, ...rest);
      job.mayRepeat = mayRepeat;
    },
  };
}

/** Weir judges the disk as it is before the call, so nothing may act on what it becomes later. */
function refuseUnforeseen(job: Job, operations: Operation[]): void {
  const late = operations.find(({ kind }) => kind === 'background' || kind === 'wait');
  if (late) job.refuse(late.program, 'wait, or go on in the background');
  const unpacked = operations.findIndex(({ kind }) => kind === 'patch' || kind === 'unpack');
  const blind = operations
    .slice(Math.min(job.filesArriveAt, unpacked < 0 ? operations.length : unpacked + 1))
    .find(
      (each) =>
        !each.program.startsWith('git ') && (each.kind === 'write' || (each.kind === 'read' && !each.namesOnly)),
    );
  if (blind) job.refuse(blind.program, 'use a path that this line may have turned into a link: use a call of its own');
}

function expand(call: ExpandedCall, context: ExpansionContext): WorkspaceStep[] {
  const [job, environment] = [new Job(context), runnerEnvironment()];
  const { operations, line } = operationsOf(call, context, { walker: walkerFor(job), environment });
  refuseUnforeseen(job, operations);
  const standIns = operations.map((operation) => runnerStep(operation, environment));
  const others = operations.filter((_, at) => !standIns[at]);
  return [...stepsOf(new Workspace(context), others, line), ...standIns.flatMap((step) => step ?? []), ...job.finish()];
}

export const expander: Expander<WorkspaceStep> = { ...usual, expand };
