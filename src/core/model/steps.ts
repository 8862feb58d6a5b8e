import type { Args } from './events.js';

/**
 * One thing that a call does. A plain call is one step; a shell line, a patch or a SQL script is several.
 * Each is judged as a call of `tool`, by that tool's ordinary rules in the policy.
 */
export interface Step {
  tool: string;
  args: Args;
  /** How a question names this step, such as `git push`. Never outside prose. */
  label?: string;
  /** What it would do, as the words after "would" and before its value: `delete`, `push to`. */
  does?: string;
  /** Values among `args` that the workspace vouches for, where the argument accepts `workspace`. */
  workspace?: string[];
  /** Other spellings that the user may have typed for a value among `args`: `~/notes` for its real path. */
  spellings?: Record<string, string[]>;
  /** The user spoke of no such deed, so naming its value vouches for nothing. Its `spellings` still do. */
  unasked?: boolean;
  /** Absolute real paths that it may create, change or remove, with all that lies under them. */
  writes?: string[];
  /** Absolute paths that it hands to code which is not analysed. */
  mentions?: string[];
  /** It runs a command of Weir's that changes policy, state or wiring, or changes a host's wiring of Weir. */
  tampers?: boolean;
  /** It sends this private file, or what was read from it, off the machine. */
  sendsPrivate?: string;
  /** Free text that it leaves where a later command prints it as the project's own, such as a commit's message. */
  storedTexts?: string[];
  /** Why it could not be understood at all. This asks even before exposure. */
  unparsed?: string;
  /** It runs code that Weir cannot see into: an unknown program, option or variable, inline or changed code. */
  opaque?: boolean;
  /** Why it cannot work inside a sandbox's walls, as the words after "it": `uses the network`. */
  outsideWalls?: string;
  /** Who wrote what it prints. A result is trusted only when every step's output is `local`. Absent: outside. */
  output?: 'local' | 'outside';
  /** The file, page or command that its outside text comes from. */
  from?: string;
  /** Its outside text is only what exposed sessions wrote in the project, or what that prints. */
  relays?: boolean;
  /** The folder that a remembered yes to its path should be for. */
  folder?: string;
  /** It brings a stranger's files in, which exposes once it runs, or runs them, which exposes `before` it is judged. */
  exposes?: 'before' | 'after';
  /** What it prints is private. */
  private?: boolean;
}
