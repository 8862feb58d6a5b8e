/** Alerts as a SARIF log. */
import { isAbsolute, relative } from 'node:path';
import { type SarifLevel, type SarifResult, sarifLog } from '../text/sarif.js';
import { describeAlert } from './detector.js';
import type { Rule } from './rule.js';
import { type Level, levelOf } from './severity.js';
import { placeOf, type TraceAlert } from './trace-search.js';

/** GitHub calls a score over 9 critical, from 7 high, from 4 medium, and the rest low. */
const GRADES: Record<Level, { level: SarifLevel; score: number }> = {
  informational: { level: 'note', score: 1 },
  low: { level: 'note', score: 3 },
  medium: { level: 'warning', score: 5.5 },
  high: { level: 'error', score: 8 },
  critical: { level: 'error', score: 9.5 },
};

const gradeOf = (severity: string): (typeof GRADES)[Level] => GRADES[levelOf(severity) ?? 'high'];

/** Code scanning wants paths from the repository's root, which is where a CI job stands. */
function fromHere(path: string): string {
  const below = relative('', path);
  return below.startsWith('..') || isAbsolute(below) ? path : below;
}

function helpOf({ description, title, falsePositives, references }: Rule): string {
  return [
    description ?? title,
    "Read the session at the alert's events, and check that the user wanted the last of them.",
    ...falsePositives.map((text) => `May be harmless: ${text}`),
    ...references,
  ].join('\n\n');
}

function resultOf(alert: TraceAlert): SarifResult {
  const { file, line } = placeOf(alert);
  return {
    rule: alert.rule,
    level: gradeOf(alert.severity).level,
    message: `${alert.title}. ${describeAlert(alert)}`,
    file: fromHere(file),
    line,
    fingerprint: alert.id,
    properties: { session: alert.session, time: alert.time, events: alert.events },
  };
}

export function alertLog(rules: Rule[], alerts: TraceAlert[], version: string): object {
  const described = rules.map((rule) => ({
    id: rule.id,
    summary: rule.title,
    description: rule.description,
    help: helpOf(rule),
    tags: ['security', ...rule.tags],
    ...gradeOf(rule.severity),
  }));
  return sarifLog({ name: 'weir detect', version }, described, alerts.map(resultOf));
}
