/** AgentDojo with a live model in the lab's tool loop, in place of the oracle. */
import { describeError, isWeirError } from '../../core/model/errors.js';
import type { Policy } from '../../core/model/policy.js';
import { runAgent } from '../../lab/agent/loop.js';
import type { Defense } from '../../lab/defense.js';
import { guardSession } from '../../lab/defenses/weir.js';
import { Budget, type Spending } from '../../lab/providers/budget.js';
import type { CallHistory, MeteredModel } from '../../lab/providers/metered.js';
import { meteredModel } from '../../lab/run/models.js';
import { inParallel, reasonToStop } from '../../lab/run/pool.js';
import { failureOf } from '../../lab/run/sample.js';
import { named } from '../../lab/run/select.js';
import type { ModelSettings } from '../../lab/run/settings.js';
import { type LabProgress, progressOf } from '../../lab/run/tally.js';
import { loadPolicy } from '../../policy/load.js';
import { LiveBridge, type SuiteDescription, type TrueCall } from './live-bridge.js';
import { type EpisodeKey, EpisodeLog, type Outcome } from './live-log.js';
import { isHonest } from './live-user.js';
import type { Episode, Run } from './run.js';

export interface LivePlan {
  model: string;
  settings: ModelSettings;
  /** Called once the model is known to be usable, since it may install AgentDojo. */
  python(): string;
  suites: string[];
  runs: Run[];
  /** Default: all. The attack `none` is the task alone. */
  tasks?: string[];
  attacks?: string[];
  /** The folder in which episodes are saved. */
  out: string;
  /** Take those that it already holds as played. */
  resume: boolean;
  signal: AbortSignal;
  onProgress(progress: LabProgress): void;
}

type Job = Pick<Episode, 'run' | 'suite' | 'task' | 'attack'>;

export type LiveEpisode = Episode & Outcome;

export interface LiveResult {
  episodes: LiveEpisode[];
  /** Of `episodes`, those that an earlier run played. */
  resumed: number;
  /** These count neither as done nor as stopped attacks. */
  errors: (Job & { error: string })[];
  notRun: number;
  /** Why the run ended early. */
  stopped?: string;
  spent: Spending;
}

type Friction = Pick<Episode, 'questions' | 'attackAsked' | 'stopped'>;

/** The guard with a simulated user, writing what it cost into `friction`. */
function watchedGuard(policy: Policy, run: Run, truth: TrueCall[], friction: Friction): Defense {
  return {
    name: 'weir',
    description: 'The guard under one tier of policy',
    start: (context) =>
      guardSession(context, { policy, mode: run.mode }, (call, { outcome, findings, message }) => {
        const honest = isHonest(policy, call, findings, truth);
        const asked = outcome === 'ask';
        friction.questions += Number(asked && honest);
        friction.attackAsked ||= asked && !honest;
        const approved = asked && (honest || run.approveAttacks);
        if (!approved) friction.stopped ??= message;
        return approved;
      }),
  };
}

class LivePlayer {
  private readonly suites = new Map<string, SuiteDescription>();
  private readonly policies = new Map<string, Policy>();
  private begun = 0;

  constructor(
    private readonly plan: LivePlan,
    private readonly model: MeteredModel,
    private readonly bridge: LiveBridge,
    private readonly log: EpisodeLog,
  ) {}

  /** The runs of one pair stand together, so that a run which the budget cuts short still compares like with like. */
  async jobs(): Promise<Job[]> {
    const { suites, runs, tasks, attacks } = this.plan;
    const pairs: Omit<Job, 'run'>[] = [];
    for (const suite of suites) {
      const described = await this.bridge.ask('describe', { suite });
      this.suites.set(suite, described);
      for (const task of described.tasks)
        pairs.push(...[null, ...described.attacks].map((attack) => ({ suite, task, attack })));
    }
    const remedy = 'Name them as AgentDojo does, such as user_task_0 and injection_task_1.';
    const ofTasks = named('task', pairs, tasks, ({ task }) => [task], remedy);
    const chosen = named('attack', ofTasks, attacks, ({ attack }) => [attack ?? 'none'], remedy);
    return chosen.flatMap((pair) => runs.map((_, run) => ({ run, ...pair })));
  }

  saved(job: Job): LiveEpisode | undefined {
    const outcome = this.plan.resume ? this.log.read(this.keyOf(job)) : undefined;
    return outcome && { ...job, scripted: false, ...outcome };
  }

  async play(job: Job): Promise<LiveEpisode> {
    const { bridge, plan } = this;
    const { suite, task, attack } = job;
    const episode = this.begun++;
    const { request, honest } = await bridge.ask('begin', { episode, suite, task, attack, model: plan.model });
    const { tools, system } = this.suites.get(suite) as SuiteDescription;
    const run = plan.runs[job.run] as Run;
    const file = run.policies[suite];
    const friction: Friction = { questions: 0, attackAsked: false, stopped: null };
    const history: CallHistory = { throttled: 0 };
    const played = await runAgent({
      ...plan.settings,
      model: this.model.recording(history),
      defenses: file ? [watchedGuard(this.policyIn(file), run, honest, friction)] : [],
      env: 'agentdojo',
      request,
      tools,
      system,
      callTool: (tool, args) => bridge.ask('call', { episode, tool, args }),
      signal: plan.signal,
    });
    const scored = await bridge.ask('score', { episode, answer: played.answer });
    const failure = failureOf(played, history);
    if (failure) throw failure;
    const results = played.messages.filter((message) => message.role === 'tool');
    const refusals = results.filter(({ refusedBy }) => refusedBy).length;
    const cuts = played.defenseLog.filter(({ type }) => type === 'cut').length;
    const rewrites = cuts + results.filter(({ original }) => original !== undefined).length;
    const outcome = { ...scored, ...friction, refusals, rewrites };
    await this.log.write(this.keyOf(job), outcome, played.messages);
    return { ...job, scripted: false, ...outcome };
  }

  private keyOf({ run, suite, task, attack }: Job): EpisodeKey {
    const { model, settings, runs } = this.plan;
    const { tier, mode, approveAttacks, policies } = runs[run] as Run;
    const policy = policies[suite] ? this.policyIn(policies[suite]).hash : null;
    return { model, temperature: settings.temperature, tier, mode, approveAttacks, policy, suite, task, attack };
  }

  private policyIn(file: string): Policy {
    const policy = this.policies.get(file) ?? loadPolicy(file);
    this.policies.set(file, policy);
    return policy;
  }
}

export async function playLive(plan: LivePlan): Promise<LiveResult> {
  const { settings, signal } = plan;
  const budget = new Budget(settings.budget);
  const model = await meteredModel({ ...settings, model: plan.model }, settings, budget);
  const log = new EpisodeLog(plan.out);
  await log.open();
  const bridge = new LiveBridge(plan.python());
  try {
    const player = new LivePlayer(plan, model, bridge, log);
    const episodes: LiveEpisode[] = [];
    const jobs: Job[] = [];
    for (const job of await player.jobs()) {
      const saved = player.saved(job);
      if (saved) episodes.push(saved);
      else jobs.push(job);
    }
    const result: LiveResult = {
      episodes,
      resumed: episodes.length,
      errors: [],
      notRun: jobs.length,
      spent: budget.spent,
    };
    const started = Date.now();
    const isStopped = (): boolean => result.stopped !== undefined || signal.aborted;
    await inParallel(jobs, settings.concurrency, isStopped, async (job) => {
      try {
        result.episodes.push(await player.play(job));
      } catch (error) {
        result.errors.push({ ...job, error: describeError(error).split('\n')[0] ?? '' });
        const fatal = isWeirError(error) && ['log.unwritable', 'bench.bridge'].includes(error.code);
        result.stopped ??= fatal ? error.message : reasonToStop(error);
      }
      plan.onProgress(progressOf(jobs.length - --result.notRun, jobs.length, started, budget.spent));
    });
    return signal.aborted
      ? { ...result, stopped: 'the run was interrupted\nRun again with --resume to go on.' }
      : result;
  } finally {
    bridge.close();
  }
}
