/** All that Weir knows of one coding agent. A host is one folder that exports this, and one line in the registry. */
import type { Plan } from '../settings/plan.js';
import type { Launch } from './command-line.js';
import type { Dialect, Payload } from './dialect.js';

export interface Machine {
  /** The user's home folder, not Weir's. */
  userHome: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

export interface Checked {
  status: 'ok' | 'warning' | 'failed';
  /** Follows the host's name: "is wired in ...". */
  message: string;
}

/** What `init`, `uninstall` and `doctor` do for a host. `path` is its settings file. */
export interface HostSetup {
  wire(plan: Plan, path: string, launch: Launch): void;
  unwire(plan: Plan, path: string): void;
  /** Runs what the host would run. `undefined`: Weir is not wired there. */
  check(plan: Plan, path: string): Promise<Checked | undefined>;
}

export interface HookHost {
  /** What `--host` takes. */
  name: string;
  title: string;
  /** Its command, to tell whether it is installed. */
  program: string;
  dialect: Dialect;
  /** Whether a hook's input bears this host's marks. The registry's first host takes what none claims. */
  recognises?(payload: Payload): boolean;
  settings(machine: Machine): string;
  /** Imports the folder's `setup.js`, which the build leaves out of the hook's bundle. */
  setup(): Promise<{ setup: HostSetup }>;
}
