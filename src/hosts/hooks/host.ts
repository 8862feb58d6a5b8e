/** All that Weir knows of one coding agent. A host is one folder that exports this, and one line in the registry. */
import type { Json } from '../../core/model/events.js';
import type { Plan } from '../settings/plan.js';
import type { Launch } from './command-line.js';
import type { Dialect, Payload } from './dialect.js';
import type { Place } from './place.js';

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

/** What a host's own sandbox is to keep from commands. Absolute paths, whose last part may hold a `*`. */
export interface Hardening {
  unreadable: string[];
  unwritable: string[];
  /** The user asked for this level, so the sandbox may be switched on. */
  switchOn: boolean;
  userHome: string;
}

export const UNWIRED = 'take out the sandbox settings of an earlier `weir init`';

/** `path` is the host's settings file. */
export interface SandboxSetup {
  /** For a host with a sandbox of its own. */
  own?: {
    isOn(plan: Plan, path: string): boolean;
    /** Returns what `unwire` needs in order to undo it. */
    harden(plan: Plan, path: string, hardening: Hardening): Json | undefined;
    check(plan: Plan, path: string, home: string): Checked;
  };
  /** For a host whose commands can be brought into Weir's. */
  weir?: {
    /** What in the host's settings stands in the way, and the remedy. */
    obstacle?(plan: Plan, path: string): string | undefined;
    wire?(plan: Plan, path: string, launch: Launch): Json | undefined;
    check?(plan: Plan, path: string, home: string): Checked | undefined;
  };
  unwire?(plan: Plan, path: string, undo: Json | undefined): void;
}

/** A shell call, as the hook meets it. */
export interface ShellCall {
  payload: Payload;
  command: string;
  /** Weir's. */
  home: string;
  machine: Machine;
}

/** What the hook needs in order to rely on a sandbox. A fault says why that one does not count for a call. */
export interface HostSandbox {
  /** The line that a tool event is about, if its tool is the shell. */
  commandOf(payload: Payload): string | undefined;
  own?: {
    faultOf(call: ShellCall): string | undefined;
    /** How the agent asks to run outside, as the words after "repeat it". */
    leaving: string;
  };
  /** Every command passes a shell prefix, which looks for its ticket. */
  prefix?: {
    faultOf(call: ShellCall): string | undefined;
    /** The variable that holds the host's process id. */
    processVariable: string;
  };
  /** A turn has ended, and no call of the session waits or runs any more. */
  isIdle?(payload: Payload): boolean;
  /** This result is of a command that still runs. */
  goesOn?(payload: Payload): boolean;
  /** The settings file that the host is about to load again. */
  reloads?(payload: Payload): string | undefined;
  /** Whether a file of the project's holds no more than the host writes there while a call waits for the user. */
  writesItself?(path: string): boolean;
  /** The argument that holds the line, where a hook may rewrite it. */
  rewrites?: string;
}

/** What `init`, `uninstall` and `doctor` do for a host. `path` is its settings file. */
export interface HostSetup {
  wire(plan: Plan, path: string, launch: Launch): void;
  unwire(plan: Plan, path: string): void;
  /** Runs what the host would run. `undefined`: Weir is not wired there. */
  check(plan: Plan, path: string): Promise<Checked | undefined>;
  /** The words of its hooks' command lines, one line after another. */
  wiredWords(plan: Plan, path: string): string[];
  sandbox?: SandboxSetup;
}

export interface HookHost {
  /** What `--host` takes. */
  name: string;
  title: string;
  /** Its command, to tell whether it is installed. */
  program: string;
  /** Written from its documentation, and never run against the host itself. */
  fromDocs?: true;
  /** The build leaves all but the first host's out of the hook's bundle, until it is used. */
  dialect: Dialect;
  /** The field of an input that names its session, if not `session_id`. */
  sessionField?: string;
  /** Whether a saved input bears this host's marks. The registry's first host takes what none claims. */
  recognises?(payload: Payload): boolean;
  /** It also runs the hooks that were wired for the hosts in `of`, and sends them inputs of its own. */
  guest?: { of: string[]; sent(payload: Payload, env: NodeJS.ProcessEnv): boolean };
  /** It has no wiring of its own, but that host's. */
  wiredAs?: string;
  place: Place;
  settings(machine: Machine): string;
  /** Imports the folder's `sandbox.js`, which the build makes a bundle of its own. */
  sandbox?(): Promise<{ sandbox: HostSandbox }>;
  /** Imports the folder's `setup.js`, which the build leaves out of the hook's bundle. */
  setup(): Promise<{ setup: HostSetup }>;
}
