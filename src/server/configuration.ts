import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../core/model/errors.js';
import type { Mode } from '../core/model/events.js';
import type { GuardOptions, LocalGuard } from '../guard/api.js';
import { createGuard } from '../guard/guard.js';
import { loadPolicy } from '../policy/load.js';
import { BackgroundJob } from './background-job.js';
import { LiveRules } from './live/session-rules.js';
import { log } from './log.js';
import type { Metrics } from './metrics.js';
import { type ByRole, Tokens } from './tokens.js';

const LOOK_EVERY_MS = 500;

/** Where the service reads what it enforces. */
export interface Sources {
  home: string;
  policy?: string;
  mode?: Mode;
  rules: string[];
  taxonomy?: string;
  tokensFile?: string;
  /** The tokens of the default agent and reviewer. */
  tokens: ByRole;
}

/** Everything that a reload replaces, all at once or not at all. */
export interface Settings {
  guard: LocalGuard;
  mode: Mode;
  tokens: Tokens;
  rules: LiveRules;
  /** The files and folders whose change calls for a reload. */
  files: string[];
}

type Wiring = Pick<GuardOptions, 'store' | 'onRecord' | 'sweep'>;

async function read(sources: Sources, wiring: Wiring, before?: Settings): Promise<Settings> {
  const inHome = join(sources.home, 'policy.yaml');
  // A policy that has gone missing is an error: falling back to the built-in one could loosen every decision.
  const isInHome = existsSync(inHome) || before?.guard.policy.files.includes(inHome);
  const policy = loadPolicy(sources.policy ?? (isInHome ? inHome : 'weir:coding'));
  const rules = new LiveRules({ rules: sources.rules, taxonomy: sources.taxonomy });
  const ruleFiles = sources.rules.length > 0 ? [...rules.rules.values()].map(({ file }) => file) : [];
  const named = [sources.policy ?? inHome, sources.taxonomy ?? [], sources.tokensFile ?? [], sources.rules].flat();
  return {
    tokens: new Tokens(sources.tokens, sources.tokensFile),
    rules,
    guard: await createGuard({ ...wiring, policy, mode: sources.mode, home: sources.home }),
    mode: sources.mode ?? policy.mode,
    files: [...named, ...policy.files, ...ruleFiles],
  };
}

/** Polled rather than watched: editors and Kubernetes replace files and links, which a watch loses track of. */
function stampOf(files: string[]): string {
  const stamps = files.map((file) => {
    try {
      const { ino, size, ctimeMs } = statSync(file);
      return `${ino} ${size} ${ctimeMs}`;
    } catch {
      return 'unreadable';
    }
  });
  return stamps.join();
}

/** The policy, rules and tokens in force. They follow their files, and a bad edit leaves the last good ones. */
export class Configuration {
  /** Why the files, as they are now, are not in force. */
  error: string | undefined;
  private readonly job = new BackgroundJob('watching the policy', LOOK_EVERY_MS, () => this.look());
  private reloading: Promise<unknown> = Promise.resolve();
  private loadedStamp: string;
  private seenStamp: string;

  static async load(sources: Sources, wiring: Wiring, metrics: Metrics): Promise<Configuration> {
    return new Configuration(await read(sources, wiring), (before) => read(sources, wiring, before), metrics);
  }

  private constructor(
    public current: Settings,
    private readonly read: (before: Settings) => Promise<Settings>,
    private readonly metrics: Metrics,
  ) {
    this.loadedStamp = stampOf(current.files);
    this.seenStamp = this.loadedStamp;
  }

  /** Rejects with the fault, having changed nothing. */
  reload(): Promise<void> {
    const reloaded = this.reloading.then(() => this.replace());
    this.reloading = reloaded.catch(() => {});
    return reloaded;
  }

  close(): Promise<void> {
    return this.job.stop();
  }

  private async replace(): Promise<void> {
    const { files } = this.current;
    this.loadedStamp = stampOf(files);
    try {
      this.current = await this.read(this.current);
      if (this.current.files.join() !== files.join()) this.loadedStamp = stampOf(this.current.files);
      this.error = undefined;
      log(`reloaded: the policy is ${this.current.guard.policy.hash.slice(0, 12)}, in ${this.current.mode} mode`);
    } catch (error) {
      this.error = describeError(error);
      log(`the reload failed, so the last good policy, rules and tokens stay in force: ${this.error}`);
      throw error;
    } finally {
      this.metrics.reloads.inc({ result: this.error === undefined ? 'loaded' : 'failed' });
      this.metrics.stale.set(this.error === undefined ? 0 : 1);
    }
  }

  /** A change counts once it has stood for a whole interval: half of a policy may be a valid, looser one. */
  private async look(): Promise<void> {
    const stamp = stampOf(this.current.files);
    const isSteady = stamp === this.seenStamp;
    this.seenStamp = stamp;
    if (isSteady && stamp !== this.loadedStamp) await this.reload().catch(() => {});
  }
}
