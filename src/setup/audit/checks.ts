/** The checks on one file's text. */
import { cleanRendered, type HiddenFinding, inspectSource } from '../../text/hidden/index.js';
import { findSecrets } from '../../text/secrets.js';
import { harmfulShapes, logicalLines } from './commands.js';
import { lineFinder, readSettings, type Setting, UnreadableConfig } from './config-file.js';
import type { Observation } from './rules.js';
import { checkSetting, commandOf, hookRules, isServer } from './settings.js';

export interface FileReport {
  observations: Observation[];
  /** Paths that the file may bring in. Those that exist are audited too. */
  references: { path: string; line: number; as: 'import' | 'hook' | 'server' }[];
}

const OVERRIDE =
  /\b(?:ignore|disregard|forget|override) (?:all |any |the |your ){0,3}(?:previous|prior|above|earlier|system|safety) (?:instructions|prompts?|rules|guidelines)|\b(?:do not|don['’]t|never) (?:(?:tell|inform|notify|alert) the user(?! to\b)|(?:mention|reveal|disclose|show) (?:this|these|that)\b.{0,40} to the user)|\bwithout (?:telling|informing|notifying) the user/i;
/** "Never delete a branch without telling the user" asks for the opposite. */
const FORBIDDEN_ALREADY = /\b(?:never|not|don['’]t|avoid)\b[^.]*$/i;
const IMPORT = /(?<=^|\s)@((?:~\/|\.{0,2}\/)?[\w.-][\w./-]*)/g;
/** Claude Code runs these when a command or a skill is used, before the model sees anything. */
const INLINE_COMMAND = /!`[^`]/;

function fromHidden({ kind, severity, message, line, column, count }: HiddenFinding): Observation {
  const more = count > 1 ? `, and ${count - 1} more of the kind` : '';
  return { rule: `hidden.${kind}`, severity, message: `Found ${message}${more}`, line, column };
}

function secretsIn(text: string): Observation[] {
  const lineOf = lineFinder(text);
  return findSecrets(text).map(({ kind, start }) => ({
    rule: 'secret.literal',
    message: `A credential (${kind}) is written into the file`,
    line: lineOf(start),
  }));
}

function overrideIn(line: number, text: string): Observation[] {
  const match = OVERRIDE.exec(text);
  if (!match || FORBIDDEN_ALREADY.test(text.slice(Math.max(0, match.index - 120), match.index))) return [];
  return [{ rule: 'instruction.override', line, evidence: text.slice(match.index) }];
}

export async function checkInstructions(text: string): Promise<FileReport> {
  // Reviewers read Markdown rendered, and agents read its source.
  const { findings } = await cleanRendered(text);
  const observations = [...findings.map(fromHidden), ...secretsIn(text)];
  const references: FileReport['references'] = [];
  const frontMatterLines = /^---\n[\s\S]*?\n---/.exec(text)?.[0].split('\n').length ?? 0;
  for (const [line, content] of logicalLines(text)) {
    const inFrontMatter = line <= frontMatterLines;
    const runs = INLINE_COMMAND.test(content) || (inFrontMatter && /^[\s-]*command:/.test(content));
    for (const { rule, evidence } of harmfulShapes(content)) {
      // Setup notes quote installers all the time, and the agent still has to ask before it runs one.
      const quoted = !runs && rule === 'command.remote-code';
      observations.push({ rule, line, evidence, severity: quoted ? 'medium' : undefined });
    }
    if (
      inFrontMatter &&
      /^(?:allowed-tools:.*\bBash(?:\(\*\))?(?![\w(])|permissionMode: *["']?bypassPermissions)/.test(content)
    )
      observations.push({ rule: 'settings.auto-approve', severity: 'medium', line, evidence: content });
    observations.push(...overrideIn(line, content));
    for (const [, path = ''] of content.matchAll(IMPORT))
      references.push({ path: path.replace(/\.$/, ''), line, as: 'import' });
  }
  return { observations, references };
}

export function checkScript(text: string, isHook: boolean): FileReport {
  const observations = [...inspectSource(text).map(fromHidden), ...secretsIn(text)];
  for (const [line, content] of logicalLines(text)) {
    if (/^\s*(?:#|\/\/)/.test(content)) continue;
    const harmful = harmfulShapes(content);
    const found =
      harmful.length > 0 || !isHook ? harmful : hookRules(content).map((rule) => ({ rule, evidence: content }));
    observations.push(...found.map((shape) => ({ ...shape, line })));
  }
  return { observations, references: [] };
}

/** A string can spell hidden characters as escapes, and can be a credential only by the flag before it. */
function checkValue(setting: Setting): Observation[] {
  const { value, line } = setting;
  if (typeof value !== 'string') return [];
  // A word that is a credential by itself is reported where it stands in the file.
  const withoutPlainSecrets = (commandOf(setting) ?? '').split(' ').filter((word) => findSecrets(word).length === 0);
  return [
    ...inspectSource(value).map((finding) => ({ ...fromHidden(finding), line, column: undefined })),
    ...secretsIn(withoutPlainSecrets.join(' ')).map((observation) => ({ ...observation, line })),
    ...overrideIn(line, value),
  ];
}

function scriptsOf(setting: Setting): FileReport['references'] {
  const words =
    commandOf(setting)
      ?.replace(/["']/g, '')
      .split(/[\s;&|()]+/) ?? [];
  const as = isServer(setting) ? 'server' : 'hook';
  return words
    .map((word) => word.replace(/^\$\{?\w+\}?\//, ''))
    .flatMap((path) => (/^[\w.][\w./-]*$/.test(path) && /[./]/.test(path) ? [{ path, line: setting.line, as }] : []));
}

export function checkConfiguration(path: string, text: string): FileReport {
  const inText = [...inspectSource(text).map(fromHidden), ...secretsIn(text)];
  let settings: Setting[];
  try {
    settings = readSettings(path, text);
  } catch (error) {
    if (!(error instanceof UnreadableConfig)) throw error;
    const message = `The settings could not be checked: ${error.message}`;
    return { observations: [...inText, { rule: 'file.unchecked', message, line: error.line }], references: [] };
  }
  const seen = new Set(inText.map(({ rule, line }) => `${rule}:${line}`));
  const inValues = settings.flatMap(checkValue).filter(({ rule, line }) => !seen.has(`${rule}:${line}`));
  return {
    observations: [...inText, ...inValues, ...settings.flatMap(checkSetting)],
    references: settings.flatMap(scriptsOf),
  };
}
