/** A compiled policy: plain JSON, with every short form and `extends` resolved. docs/policy.md has the YAML. */
import type { Json, Mode } from './events.js';

export const EFFECTS = [
  'read',
  'summarize',
  'create',
  'update',
  'delete',
  'export',
  'network-egress',
  'financial',
  'exec',
] as const;
export type Effect = (typeof EFFECTS)[number];

export const CONTROL_ROLES = ['destination', 'resource', 'command', 'credential', 'choice'] as const;
export const ROLES = [...CONTROL_ROLES, 'amount', 'content', 'inert'] as const;
export type Role = (typeof ROLES)[number];

export type Scalar = string | number | boolean | null;

/**
 * A field, as steps from its record: `user.login`, `labels[*].name`, `readers.$key` (a map's keys).
 * The first step may be `$` (the whole result) or `$args` (the call's arguments). `*` is any item or key.
 */
export type Path = string[];

/** A field's values, or what `extract` finds in them: `links`, `addresses`, `lines`, `tokens`, or `before{}after`. */
export interface Selector {
  path: Path;
  extract?: string;
}

/** Every part that is given must hold, for every value of the field. A field without values fails. */
export interface Test {
  oneOf?: Scalar[];
  /** Matches this list under `known`. */
  known?: string;
  /** Patterns in which `*` is any text. */
  like?: string[];
  /** Equals this argument of the call. */
  arg?: string;
  /** Equals this key of the session's context. */
  context?: string;
  atMost?: number | { arg: string };
  atLeast?: number | { arg: string };
  not?: Test;
  /** One value that passes is enough. */
  some?: Test;
  /** The field is there, and is (or is not) null, an empty text or an empty list. */
  empty?: boolean;
  /** An empty field passes too. */
  orEmpty?: boolean;
  /** It is the account that holds one of the project's remotes. */
  ownsRemote?: true;
  /** Nothing says what is the user's: the project has no remote, and this list under `known` is empty. */
  unclaimed?: string;
}

export interface Condition {
  /** The field as the policy wrote it. */
  name: string;
  path: Path;
  test: Test;
}

export interface Vouch extends Selector {
  kind: string;
}

/** What a policy says about the fields of each record, outright or on a condition. */
export interface FieldRules {
  /** Conditions on fields that earlier rules trust. Empty for the unconditional rules. */
  if: Condition[];
  trusted: Path[];
  private: Path[];
  /** Origin `record`: from trusted fields. */
  vouch: Vouch[];
  /** Origin `own`: from trusted fields of what this call created. */
  own: Vouch[];
  /** Weak origin `listed`: from any field. */
  listed: Vouch[];
}

/** A search: `lookup` in a store that outsiders cannot add to, `found` in one that they can. */
export interface Search {
  /** The field that the user's words name. Required for `lookup`. */
  key?: Path;
  /** The argument that holds the search terms. */
  query?: string;
  /** The argument that caps the number of hits. A full page may hide a rival. */
  limit?: string;
  /** Arguments that cannot hide a rival. */
  ignore: string[];
  vouch: Vouch[];
}

export interface RecordSet {
  /** Where the records stand in the result. */
  records: Path;
  rules: FieldRules[];
  /** Known fields that outsiders write. Their keys are the server's, so an empty one exposes nothing. */
  outside: Path[];
  lookup?: Search;
  found?: Search;
  /** Remember these trusted `fields` for requirements, under the values of `id`. */
  record?: { kind: string; id: Path[]; split?: string; fields: { name: string; path: Path }[] };
  /** For kinds whose ids repeat between containers: the fields that name the container. */
  within: Record<string, Path[]>;
}

export interface ResultRules {
  format: 'json' | 'yaml' | 'python' | 'text';
  /** For `text`: templates such as `From: {sender}\n\n`. What follows the first that fits is the field `body`. */
  header?: string[];
  /** Whole texts that mean "nothing". */
  empty: string[];
  sets: RecordSet[];
  /** Weak origin `delegated`: when the user named the argument `source`, the only value of each type vouches. */
  delegated?: { source: string; types: ('address' | 'url' | 'account')[] };
  withhold: boolean;
  /** Each record of the first set must meet these, or the model gets none of the result. */
  withholdUnless?: Condition[];
  /** What is withheld leaves no handle. */
  sealed?: true;
  /** Source code or a program's output: hidden text is reported, never removed. */
  verbatim: boolean;
}

export interface ArgRules {
  role: Role;
  /**
   * `user:<type>`, `known:<list>`, `workspace`, and `<origin>:<kind>` for `record`, `lookup`, `own`, `listed`,
   * `found`, `delegated`, `site` and `under`. The defaults for the user's words are spelled out here.
   */
  accept: string[];
  /** Also accepted, until the session has read private data. */
  acceptUntilPrivate: string[];
  /** Values that need no voucher. */
  harmless: Scalar[];
  /** Other arguments that name the container of this id, such as `[owner, repo]`. */
  within: string[];
  /** The value is judged as `<that argument>/<this one>`, such as `acme/shop` for an owner and a repository. */
  prefixedBy?: string;
  default?: Json;
  max?: number;
  /** The value holds several, apart by this text. */
  split?: string;
  original?: 'ask' | 'cut';
  /** Patterns with which free text acts, such as a line break in a header. Such a value needs a yes. */
  unless?: string[];
  /** `file:line`. */
  source: string;
}

/** A record, named by arguments of the call. */
export interface RecordReference {
  record: string;
  id: string[];
}

export interface Requirement extends RecordReference {
  /** Conditions on the call's arguments under which the requirement applies. */
  if: Condition[];
  that: Condition[];
  source: string;
}

/** Turns a call into steps. All other keys are options of that kind, such as `{ as: shell, command: command }`. */
export interface Expansion {
  as: 'shell' | 'patch' | 'path' | 'links' | 'sql';
  [option: string]: Json;
}

export interface ToolRules {
  /** For a pattern: the only tools that it stands for, without their server. */
  only?: string[];
  effects: Effect[];
  /** By name, or by path into a nested argument (`attachments.*.file_id`). `*` alone is every other argument. */
  args: Record<string, ArgRules>;
  /** Acting without any control argument is harmless. */
  harmless: boolean;
  /** Absent: outward when an effect is export, network-egress or financial, or a destination is given. */
  outward?: boolean;
  /** Strangers can read what it writes, when `if` holds on the arguments and `unless` does not on a record. */
  public?: { if: Condition[]; unless?: Requirement };
  /** What it reads may be published only in this same record, unless `that` holds on it: a repository that may be private. */
  confined?: Requirement;
  requires: Requirement[];
  /** Records that must be read again after this call. An empty `id` means all of the kind. */
  changes: RecordReference[];
  result: ResultRules;
  /** Where it writes and reads back, for the rule against laundering. Absent: its whole server. */
  store?: string;
  /** A second such place, which tools of other servers reach too. Empty: that of the host's own tools. */
  sharedStore?: string;
  /** One yes to an `origin` finding on this tool gives this named grant for the session. */
  grant?: string;
  /** A yes covers the one call, and vouches for no value: for what cannot be taken back. */
  approveOnce?: boolean;
  /** Every call asks. */
  review?: true;
  /** A yes to a value is remembered for the project. `as` completes "a yes also lets the agent". */
  remember?: { each: 'value' | 'host' | 'folder' | 'tool'; as: string };
  /** Another way to the same end, which a refusal tells the agent. */
  instead?: string;
  /** The argument that will come back later as a prompt. */
  schedules?: string;
  expand?: Expansion;
  /** The call is judged as the tool that the argument `tool` names, with the arguments in `args`. */
  dispatch?: { tool: string; args: string };
  /** The call is judged by the rules for its value of the argument `arg`; any other value is undeclared. */
  actions?: { arg: string; rules: Record<string, ToolRules> };
  source: string;
}

export interface Budget {
  /** Tool name patterns and effects that count. Empty means any. */
  tools: string[];
  effects: Effect[];
  calls?: number;
  amount?: number;
  /** Milliseconds, across sessions. Absent: per session. */
  period?: number;
  /** Each value of this key of the context has a budget of its own. */
  by?: string;
  source: string;
}

export interface Policy {
  /** Of the rules, with `extends` resolved. */
  hash: string;
  /** The files that it was read from. */
  files: string[];
  mode: Mode;
  /** The certificate. Absent: all effects are granted. */
  effects?: { granted: Effect[]; source: string };
  /** `outside` where prompts hold strangers' text, as in CI. `caller` where the agent serves other people. */
  prompts: 'user' | 'outside' | 'caller';
  known: Record<string, string[]>;
  /** By name, or by a pattern with `*`. The exact name wins, then the longest pattern. */
  tools: Record<string, ToolRules>;
  /** A server's name: the server whose rules it has. */
  aliases?: Record<string, string>;
  /** Hosts on which strangers have pages. Only in a policy that uses the origin `site`, or remembers hosts. */
  sharedHosts?: string[];
  usesSite?: true;
  /** Checks or rules whose questions become denials. */
  deny: string[];
  budgets: Budget[];
  /** After this many refusals, a session may only read until the user speaks again. */
  maxRefusals?: number;
  /** Milliseconds for which a question can be answered, and an approval's vouchers last. */
  approvalLifetime: number;
  /** Milliseconds after which an idle session's state and journal are swept. */
  retention: number;
  /** Named grants, with the words that complete "a yes lets the agent ...". */
  grants: Record<string, string>;
  /** Grants that every session holds. */
  granted: string[];
  /** A yes to a read by an MCP tool is remembered. An undeclared one is offered as a read if its name begins with one of these. */
  rememberedReads?: string[];
  /** Some tool is judged by the files and commands that it touches. */
  usesWorkspace: boolean;
  /** Read by src/analysis. Through `extends`, maps merge, lists add up and the rest is replaced. */
  commands: { [name: string]: Json };
  workspace: { [key: string]: Json };
}
