/** What the guard gathers from the machine for one event, so that the core stays pure. */

import type { Fingerprints } from '../../text/fingerprints.js';
import type { Page, Visit } from '../../text/sites.js';
import type { Json } from './events.js';
import type { Step } from './steps.js';
import type { ProjectRules } from './tighten.js';

/** What Weir remembers of a file for later sessions: it reads back as outside text, or holds private data. */
export interface Mark {
  path: string;
  /** `written` by an exposed session, `foreign` for a download or a stranger's checkout, or a `private` copy. */
  kind: 'written' | 'foreign' | 'private';
  /** For a checkout: the mark holds only while HEAD is `only`, or while it is not `except`. */
  only?: string;
  except?: string;
  /** Code wrote it, whose output no question showed. */
  unseen?: boolean;
  /** The mark holds only while some of this is left in the file. */
  text?: WrittenText;
}

export interface WrittenText {
  /** Of the whole file after the write. */
  digest: string;
  pieces: Fingerprints;
}

/** A file that the user has accepted, for as long as it has this SHA-256. */
export interface TrustedFile {
  path: string;
  digest: string;
  time: number;
}

/** What a session has done to its workspace. */
export interface History {
  /** The addresses of each git remote, as they were before exposure. */
  remotes?: Record<string, string[]>;
  /** The repository's main checkout, where the session began in another of its folders. */
  checkout?: string;
  /** The folders that the user added to the project. */
  folders?: string[];
  /** Once exposed, it changed code, or the list of packages. */
  code?: boolean;
  manifest?: boolean;
  /** The entries that it made in the temporary folder. */
  temp?: string[];
  /** HEAD before the last checkout of a stranger's commits. */
  head?: string;
  /** When each run of unchanged code began that has no result yet. */
  running?: number[];
  /** It left a watcher or a server running on the project's code. */
  watching?: boolean;
  /** The tables that it read before exposure, each after its server's prefix. */
  tables?: string[];
  /** Likewise the databases that it read before exposure, or else first. */
  databases?: string[];
}

/** What a call's steps leave behind if they run. */
export interface WorkspaceChange {
  /** The project's real path. */
  project: string;
  history: History;
  removed: Mark[];
  added: Mark[];
  /** Files that take an exposed session's own text. They are marked unless the user approved it. */
  written: Mark[];
}

/** The part of the facts that the journal keeps. */
export interface MachineFacts {
  /** The call's steps, for a tool that expands. */
  steps?: Step[];
  /** The project's own rules, where they were looked for. `null`: it has none. */
  projectRules?: ProjectRules | null;
  /** Files of the project that look like a policy, under a name that is not read. */
  unread?: string[];
  /** An instruction file that a new session loads unasked, and that is outside text. */
  inherited?: string;
  /** The workspace at the last moment at which it can be trusted: its remotes, and the values that they vouch for. */
  baseline?: Pick<History, 'remotes' | 'checkout'> & { values: string[] };
}

export interface Facts extends MachineFacts {
  /** Milliseconds since 1970. */
  now: number;
  /** A fresh id, for a decision. */
  id: string;
  digest(text: string): string;
  /** Of calls, by their arguments, since several rules ask. */
  digests: WeakMap<object, { tool: string; digest: string }>;
  parseYaml?(text: string): Json;
  /** Given where the host `canReveal`. */
  handles?: typeof import('../handles/index.js');
  /** Given with a site's answer, where the policy uses the origin `site`. */
  pagesIn?(text: string, visit: Visit): Page[];
  workspace?: WorkspaceChange;
  /** After a lost event: what the opaque code of pending calls wrote. */
  leftBehind?: WorkspaceChange;
  /** Real paths of Weir's policy, state and wiring. */
  protectedPaths?: string[];
  userHome?: string;
}
