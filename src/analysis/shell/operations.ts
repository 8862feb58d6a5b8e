/** What a command line may do, in terms that no longer depend on the shell or on the program. */

/** The files below a folder that a recursive command touches. */
export interface Tree {
  /** Only files whose names match one of these patterns. */
  names?: string[];
  /** Only files that hold one of these texts, in any case. */
  needles?: string[];
  /** Folders of these names are left out. */
  skipped?: string[];
  /** So are the files that git ignores. */
  tracked?: boolean;
  /** They are picked by their text, so even their names tell of it. */
  probed?: boolean;
}

export const ECOSYSTEMS = ['npm', 'pypi', 'cargo', 'go', 'maven', 'nuget', 'gem', 'composer', 'system'] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

/** Why a whole command needs the user's word. An `unknown` or `unresolved` one is opaque, and a grant covers it. */
export type Concern = 'publish' | 'force' | 'discard' | 'change' | 'ask' | 'unknown' | 'unresolved' | 'unparsed';

/** Paths are absolute but keep their `..`: only the file system knows where that leads after a link. */
export type Act =
  /** A tool's own request. It may save the answer, or send what its flow reads to a place that its own rules judge. */
  | { kind: 'download' | 'upload' }
  | { kind: 'read'; path: string; tree?: Tree; namesOnly?: boolean }
  /** `content` is the whole file afterwards, and `changes` the text that an edit takes out and puts in. */
  /** `anywhere`: the tool's own rules say where it may write. */
  | { kind: 'write'; anywhere?: boolean; path: string; tree?: Tree; content?: string; changes?: string; from?: string }
  | { kind: 'delete'; path: string; tree?: Tree }
  /** `filled`: the program puts files of its own choice into it. */
  | { kind: 'mkdir'; path: string; filled?: boolean }
  /** The names of the files below `path` become arguments of a program that runs in `dir`. */
  | { kind: 'names'; path: string; dir: string }
  /** A path handed to code that is not analysed, which may read or write it. */
  | { kind: 'pass'; path: string; opaque?: boolean }
  /** An archive decides which files below `path` are written. */
  | { kind: 'unpack'; path: string; archive?: string }
  /** So does a patch, given as a file or as text. With `envelope` it is in Codex's format. */
  | { kind: 'patch'; path: string; file?: string; text?: string; envelope?: boolean }
  /** `fetch` reveals only the address; `send` carries data as well. One that is `handed` to code may do either. */
  | { kind: 'fetch' | 'send'; url: string; data?: string; handed?: boolean }
  /** Talks to a repository: the named remote, URL or `owner/name`, or else the default one of the checkout in `dir`. */
  | { kind: 'remote'; access: 'pull' | 'view' | 'push'; dir: string; remote?: string; data?: string }
  /** Asks a service that the user has set up, such as a registry or a cluster. */
  | { kind: 'lookup'; query: string }
  /** `tool` runs a package's program, and fetches the package only if it is missing. */
  | { kind: 'package' | 'tool'; ecosystem: Ecosystem; spec: string; dir: string }
  /** Installs whatever the manifest in `dir`, or `file`, lists. */
  | { kind: 'sync'; ecosystem: Ecosystem; dir: string; file?: string }
  /** Runs the code in `dir`, starting at `file`. `installed` code may lie outside the project. */
  | { kind: 'run'; dir: string; file?: string; installed?: boolean }
  /** Runs the repository's git hooks, if it has any whose name fits. */
  | { kind: 'hooks'; dir: string; names: 'all' | 'unverified' | 'checkout' }
  /** Obeys the settings that it finds in `dir`, and prints what lies there. `revisions` are the words that may name commits. */
  | { kind: 'visit'; dir: string; revisions?: string[]; takes?: boolean }
  /** Changes the repository's refs, index or settings. */
  | { kind: 'record'; dir: string }
  /** Takes away the files below `path` that git does not track. With `force`, the ignored ones too. */
  /** With `restores`, it takes away the changes to that one file. */
  | { kind: 'sweep'; path: string; force: boolean; restores?: boolean }
  /** Something on the line goes on after the call has returned, or waits before it goes on. */
  /** `detached`: the host runs the whole line in the background. */
  | { kind: 'background' | 'wait'; detached?: boolean }
  /** Cannot work inside a sandbox's walls. */
  | { kind: 'unconfined'; why: string }
  /** A program given on the command line in a language that is not analysed. */
  | { kind: 'code'; text: string; dir: string }
  /** Runs a text that is not known, which another command of its flow may have fetched. */
  | { kind: 'evaluate' }
  /** Brings a stranger's commits into the repository, as the branch `ref` or as the working tree. */
  | { kind: 'checkout'; dir: string; ref?: string }
  /** Moves the working tree to another commit. */
  | { kind: 'switch'; dir: string }
  /** Adds the files below `path` to the next commit. With `force`, the ignored ones too. */
  | { kind: 'stage'; path: string; force: boolean }
  /** Shows changes to any of the repository's files. With `committed`, also those of commits. */
  | { kind: 'diff'; dir: string; committed?: boolean }
  /** Leaves a text in the repository's history. */
  | { kind: 'message'; text: string }
  /** `fed`: it reads an input that `command` does not show. */
  | { kind: 'concern'; concern: Concern; command: string; dir: string; fed?: boolean }
  /** Operates Weir itself. */
  | { kind: 'self'; command: string }
  /** `unknown`: it prints a file whose name is not known. `printed`: it only shows that, and does not send it. */
  /** `variable`: it uses a variable of the environment that is not known to be harmless. */
  | { kind: 'output'; label: 'outside' | 'private' | 'unknown' | 'variable'; printed?: boolean };

export type Operation = Act & {
  /** The program to name in a question. */
  program: string;
  /** Operations with the same number are joined by pipes or variables, so what one reads another may write. */
  flow: number;
  /** Found inside one of the project's own scripts, not on the command line. */
  scripted?: boolean;
};

/** What the analysis may know of the machine. It is handed in, so that this folder stays pure. */
export interface Machine {
  home: string;
  temp: string;
  /** Exported variables whose values are known. */
  environment?: Record<string, string>;
  /** `unknown` where the surroundings are missing too, as in a replay on another machine. */
  kind(path: string): 'folder' | 'file' | 'missing' | 'unknown';
  list(folder: string): string[];
  /** The text of a small file. */
  read(path: string): string | undefined;
  /** The root of the repository that holds `folder`. */
  repository(folder: string): string | undefined;
}
