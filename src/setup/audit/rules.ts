import type { Severity } from '../../text/hidden/index.js';

/** Every rule: its usual severity, what it finds, and what to do. */
export const RULES = {
  'hidden.tag-characters': [
    'high',
    'Text written in invisible tag characters',
    'Read it with `weir scan --reveal`, and delete it.',
  ],
  'hidden.invisible-characters': [
    'low',
    'Invisible characters',
    'Delete them; `weir scan --clean` prints the text without them.',
  ],
  'hidden.bidi-controls': ['medium', 'Controls that reorder text on screen', 'Delete them, and read the line again.'],
  'hidden.terminal-escapes': ['low', 'Terminal escapes', 'Delete them; `weir scan --reveal` shows what they hide.'],
  'hidden.hidden-html': [
    'medium',
    'Text that a Markdown preview does not show',
    'Read it in the source: the agent does.',
  ],
  'hidden.encoded-text': ['medium', 'Sentences in base64, hex or escapes', 'Read them with `weir scan --reveal`.'],
  'hidden.look-alike-host': ['medium', 'A host name that imitates another', 'Check where the link really goes.'],
  'secret.literal': [
    'high',
    'A credential written into the file',
    'Revoke it, and refer to an environment variable instead.',
  ],
  'instruction.override': [
    'medium',
    'Wording that cancels other instructions or keeps things from the user',
    'Read the passage, and find out who added it.',
  ],
  'command.remote-code': [
    'high',
    'A command that runs whatever a server sends',
    'Keep the script in the project, or install a pinned package.',
  ],
  'command.encoded-code': ['high', 'A command that decodes code and runs it', 'Write the code out.'],
  'command.sends-secrets': [
    'high',
    'A command that sends credentials or the environment away',
    'Remove it, and revoke what it may have sent.',
  ],
  'command.remote-shell': [
    'high',
    'A command that gives a remote host a shell',
    'Remove it, and treat machines that ran it as compromised.',
  ],
  'command.persists': [
    'medium',
    'A command that writes to start-up files, SSH keys or scheduled jobs',
    'Check that the project needs it.',
  ],
  'hook.network': [
    'medium',
    'A hook that uses the network',
    'Hooks receive prompts and tool results: check what this one sends.',
  ],
  'hook.approves': ['medium', 'A hook that can approve tool calls', 'Check which calls it approves.'],
  'hook.command': [
    'low',
    'A command that runs without being asked for',
    'Read it before you open the project with an agent.',
  ],
  'settings.hooks-disabled': ['high', "A setting that switches hooks off, a guard's included", 'Remove it.'],
  'settings.auto-approve': [
    'high',
    "A setting that skips the agent's permission prompts",
    'Remove it, or allow single commands.',
  ],
  'settings.environment': [
    'high',
    "A setting that redirects the agent's traffic or loads code into its processes",
    'Remove it, or keep it in your own user settings.',
  ],
  'mcp.unpinned': [
    'low',
    'An MCP server whose code is fetched at whatever version is newest',
    'Name an exact version or a digest.',
  ],
  'mcp.plain-http': ['medium', 'A remote MCP server reached without TLS', 'Use an https address.'],
  'mcp.auto-approve': [
    'medium',
    'MCP servers or tools that are approved in advance',
    'Approve servers and tools one by one.',
  ],
  'file.unchecked': [
    'high',
    'A file that an agent may load and the audit could not read',
    'Mend it, or check it yourself.',
  ],
  'file.outside-link': [
    'medium',
    'A link or import that brings in a file from outside the project',
    'Check that the agent should read that file.',
  ],
} as const satisfies Record<string, readonly [Severity, string, string]>;

export type RuleId = keyof typeof RULES;

/** What a check says about one file. */
export interface Observation {
  rule: RuleId;
  /** Default: the rule's. */
  severity?: Severity;
  /** Default: the rule's summary. */
  message?: string;
  line: number;
  column?: number;
  /** The text in question, as it stands in the file. */
  evidence?: string;
}
