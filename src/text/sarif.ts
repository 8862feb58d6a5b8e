/** SARIF 2.1.0, as code-scanning services read it. */

export type SarifLevel = 'error' | 'warning' | 'note';

export interface SarifRule {
  id: string;
  /** One line. */
  summary: string;
  /** What to do about a result. */
  help?: string;
  level: SarifLevel;
  tags?: string[];
}

export interface SarifResult {
  /** The id of one of the rules. */
  rule: string;
  level: SarifLevel;
  message: string;
  /** A file's path. Services match relative ones against the repository's root. */
  file: string;
  /** From 1. */
  line?: number;
  /** From 1, in UTF-16 code units. */
  column?: number;
  properties?: Record<string, unknown>;
}

function uriOf(path: string): string {
  const forward = path.replaceAll('\\', '/').replace(/\p{Cs}/gu, '\ufffd');
  const drive = /^[A-Za-z]:(?=\/)/.exec(forward)?.[0] ?? '';
  const encoded = forward.slice(drive.length).split('/').map(encodeURIComponent).join('/');
  if (drive) return `file:///${drive}${encoded}`;
  return encoded.startsWith('/') ? `file://${encoded}` : encoded;
}

/** Viewers turn `[text](target)` in a message into a link, and messages may quote outside text. */
function plain(text: string): { text: string } {
  return { text: text.replace(/\]\(/g, '] (') };
}

/** A log of one run, ready for `JSON.stringify`. */
export function sarifLog(
  tool: { name: string; version?: string },
  rules: readonly SarifRule[],
  results: readonly SarifResult[],
): object {
  const indexes = new Map(rules.map((rule, index) => [rule.id, index]));
  const described = rules.map(({ id, summary, help, level, tags }) => ({
    id,
    shortDescription: plain(summary),
    help: help === undefined ? undefined : plain(help),
    defaultConfiguration: { level },
    properties: tags && { tags: [...new Set(tags)] },
  }));
  const located = results.map(({ rule, level, message, file, line = 1, column, properties }) => ({
    ruleId: rule,
    ruleIndex: indexes.get(rule),
    level,
    message: plain(message),
    locations: [
      {
        physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line, startColumn: column } },
      },
    ],
    properties,
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { ...tool, rules: described } }, columnKind: 'utf16CodeUnits', results: located }],
  };
}
