/** Which files agents load, by path. Names match in any case, as they do on macOS and Windows. */

export type Role = 'instructions' | 'script' | 'configuration';

const AGENT_FOLDER = String.raw`(?:^|/)\.(?:claude|codex|gemini|agents|cursor|windsurf|roo|kiro|continue|amazonq)`;

const CONFIGURATION = [
  String.raw`${AGENT_FOLDER}/(?:settings(?:\.local)?\.json|hooks\.json|config\.toml|cli\.json)`,
  String.raw`(?:^|/)(?:\.?mcp|mcp[_-](?:config|settings)|claude_desktop_config|gemini-extension|\.claude)\.json`,
  String.raw`(?:^|/)\.(?:claude|codex)-plugin/(?:plugin|marketplace)\.json`,
  String.raw`(?:^|/)(?:hooks/hooks|\.github/hooks/[^/]+|\.vscode/(?:settings|tasks))\.json`,
  String.raw`\.code-workspace`,
];
const INSTRUCTIONS = [
  String.raw`(?:^|/)(?:claude(?:\.local)?|agents?(?:\.override)?|gemini|skill|copilot-instructions)\.md`,
  String.raw`(?:^|/)\.(?:cursor|windsurf|cline|roo)rules(?:/.+)?`,
  `${AGENT_FOLDER}/(?:commands|agents|rules|prompts|output-styles|steering|workflows)/.+`,
  String.raw`(?:^|/)\.github/(?:instructions|prompts|agents|chatmodes)/.+`,
];
const SCRIPTS = [`${AGENT_FOLDER}/(?:hooks|skills)/.+`];

const ROLES = Object.entries({ configuration: CONFIGURATION, instructions: INSTRUCTIONS, script: SCRIPTS }).map(
  ([role, patterns]) => [role as Role, new RegExp(`(?:${patterns.join('|')})$`, 'is')] as const,
);
const PROSE = /\.(?:md|mdc|mdx|markdown|txt)$/i;
const LOADED_FOLDER = new RegExp(`${AGENT_FOLDER}(?:/(?:commands|agents|rules|prompts|hooks|skills))?$`, 'i');

/** The role of a file that another brings in: a skill's own files, an import, a hook's script. */
export function roleOfPart(path: string): Role {
  return PROSE.test(path) ? 'instructions' : 'script';
}

export function roleOf(path: string): Role | undefined {
  const role = ROLES.find(([, pattern]) => pattern.test(path))?.[0];
  return role === 'script' ? roleOfPart(path) : role;
}

export function isAgentFolder(path: string): boolean {
  return LOADED_FOLDER.test(path);
}

/** The folders all of whose files an agent may load, if this file marks any: a skill, or a plugin's parts. */
export function foldersMarkedBy(path: string): string[] {
  const skill = /^(.+\/)skill\.md$/is.exec(path)?.[1];
  if (skill) return [skill];
  const plugin = /^(.*\/|)(?:\.(?:claude|codex)-plugin\/plugin|gemini-extension)\.json$/is.exec(path)?.[1];
  return plugin === undefined ? [] : ['commands/', 'agents/', 'hooks/'].map((part) => plugin + part);
}
