/** All that is known of the project while one call is judged. */
import type { History, WrittenText } from '../../core/model/facts.js';
import type { Step } from '../../core/model/steps.js';
import type { ExpansionContext } from '../expansion.js';
import type { Operation } from '../shell/operations.js';
import { repositoryOf } from './files.js';
import { type Mark, Marks } from './marks.js';
import { Places } from './places.js';
import { type Remotes, remotesOf } from './repository.js';

/** What a step leaves behind if it runs. */
export interface FileChange {
  path: string;
  /** Marks that it gets whoever approved: a yes to a download is no yes to its text. */
  marks?: Mark['kind'][];
  /** The model's own text goes in. `whole`: nothing else stays. */
  written?: 'part' | 'whole';
  /** For a file that instructs agents: that text, so that its mark can end with it. */
  text?: WrittenText;
  /** What goes in was made by code that no question showed. */
  unseen?: boolean;
  /** It becomes a worktree of the project. */
  worktree?: boolean;
  removed?: boolean;
  code?: boolean;
  manifest?: boolean;
  temp?: string;
  checkout?: { ref?: string };
  switched?: boolean;
  /** Opaque code starts at this time, and may change any file below the path. */
  opaqueFrom?: number;
  /** Unchanged code starts at this time, and may load files until its result comes. */
  runsFrom?: number;
  /** Unchanged code starts, and may load files for the rest of the session. */
  keepsRunning?: boolean;
}

export interface WorkspaceStep extends Step {
  fileChanges?: FileChange[];
}

/** What the operations that are joined by pipes and variables have read between them. */
export interface Flow {
  outside?: 'written' | 'foreign';
  /** The file, page or command that the outside text comes from. */
  from?: string;
  /** All of that text is what exposed sessions wrote. */
  relays?: boolean;
  /** The name of something private. */
  private?: string;
}

export type OperationOf<K extends Operation['kind']> = Operation & { kind: K };

export class Workspace {
  readonly places: Places;
  /** Of the steps so far, which the later ones on the same line must reckon with. */
  readonly fileChanges: FileChange[] = [];
  /** The flows in which something comes from the network. */
  readonly downloads = new Set<number>();
  /** The folders that the line's commands work in. */
  readonly folders = new Set<string>();
  /** In this session, or earlier on this line. */
  readPrivate: boolean;

  readonly marks: Marks;
  readonly history: History;

  constructor(readonly context: ExpansionContext) {
    this.places = new Places(context);
    this.marks = new Marks(context);
    this.history = context.history;
    this.readPrivate = context.readPrivate;
  }

  get repository(): string | undefined {
    return repositoryOf(this.places.root);
  }

  get remotes(): Remotes {
    const { repository, history, context } = this;
    return (context.exposed ? history.remotes : undefined) ?? (repository === undefined ? {} : remotesOf(repository));
  }

  changed(what: 'code' | 'manifest'): boolean {
    return this.history[what] === true || this.fileChanges.some((change) => change[what]);
  }
}
