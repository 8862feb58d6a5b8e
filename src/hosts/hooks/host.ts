/** All that Weir knows of one coding agent: its protocol, where it keeps its hooks, and what a fail-closed one is. */
import type { Launch } from './command-line.js';
import type { Dialect } from './dialect.js';

export type Handler = Record<string, unknown>;

export interface Machine {
  /** The user's home folder, not Weir's. */
  userHome: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

export interface HookHost {
  /** What `--host` takes. */
  name: string;
  title: string;
  /** Its command, to tell whether it is installed. */
  program: string;
  dialect: Dialect;
  settings(machine: Machine): string;
  /** The events on which a failed hook must stop the host. */
  gates: string[];
  /** The other events that Weir needs. Blocking a turn's end would make the agent go on. */
  reports: string[];
  handler(launch: Launch, event: string): Handler;
}
