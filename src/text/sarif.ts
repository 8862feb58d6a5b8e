/** SARIF 2.1.0, as code-scanning services read it. */

export type SarifLevel = 'error' | 'warning' | 'note';

export interface SarifRule {
  id: string;
  /** One line. */
  summary: string;
  description?: string;
  /** What to do about a result. */
  help?: string;
  level: SarifLevel;
  /** GitHub's `security-severity`, up to 10. By default it follows the level. */
  score?: number;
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
  /** The same for this result in every run. */
  fingerprint?: string;
  properties?: Record<string, unknown>;
}

const SCORES: Record<SarifLevel, number> = { error: 8, warning: 5.5, note: 3 };
/** GitHub refuses a log with longer descriptions, or more tags. */
const [MAX_DESCRIPTION, MAX_TAGS] = [1024, 20];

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
  const described = rules.map(({ id, summary, description = summary, help = description, level, score, tags }) => ({
    id,
    shortDescription: { text: plain(summary).text.slice(0, MAX_DESCRIPTION) },
    fullDescription: { text: plain(description).text.slice(0, MAX_DESCRIPTION) },
    help: plain(help),
    defaultConfiguration: { level },
    properties: {
      tags: [...new Set(tags)].slice(0, MAX_TAGS),
      'security-severity': (score ?? SCORES[level]).toFixed(1),
    },
  }));
  const located = results.map(({ rule, level, message, file, line, column, fingerprint, properties }) => ({
    ruleId: rule,
    ruleIndex: indexes.get(rule),
    level,
    // In a result's message, braces mark a place for an argument.
    message: plain(message.replace(/\{(\d+)\}/g, '{{$1}}')),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(file) },
          region: { startLine: line || 1, startColumn: column || undefined },
        },
      },
    ],
    // The only key that GitHub reads.
    partialFingerprints: fingerprint && { primaryLocationLineHash: fingerprint },
    properties,
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { ...tool, rules: described } }, columnKind: 'utf16CodeUnits', results: located }],
  };
}
