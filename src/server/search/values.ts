/** The values by which a journal's record is found. */
import type { Context, Finding, JournalRecord, Json } from '../../core/model/events.js';
import { leavesOf } from '../../detect/labelled.js';

const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|([nrt])|(["'/\\]))/gi;

export function valuesIn(json: Json | undefined): string[] {
  return leavesOf({ json: json ?? null }).flatMap(({ value }) => (value === null ? [] : [String(value)]));
}

export function valuesOfFindings(findings: Finding[]): string[] {
  return findings.flatMap(({ rule, value }) => (value === undefined ? [rule] : [rule, value]));
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

/** A result may spell a value with escapes, as in `Zo\u00eb`. Outside JSON, a backslash may also stand for itself. */
function spellingsOf(text: string): string[] {
  if (!text.includes('\\')) return [text];
  const plain = text.replace(ESCAPE, (_, wide, narrow, space, itself) =>
    space ? ' ' : (itself ?? String.fromCharCode(Number.parseInt(wide ?? narrow, 16))),
  );
  return isJson(text) ? [plain] : [text, plain];
}

export function contextIn(record: object): Context | undefined {
  return (record as { context?: Context }).context;
}

function ownValues(record: JournalRecord): (string | undefined)[] {
  switch (record.type) {
    case 'prompt':
    case 'answer':
      return [record.text];
    case 'call':
      return [record.tool, record.id, ...valuesIn(record.args)];
    case 'result':
      return [
        record.tool,
        ...valuesIn(record.args),
        ...record.text.flatMap(spellingsOf),
        ...valuesIn(record.structured),
      ];
    case 'decision':
      return [record.id, ...valuesOfFindings(record.findings)];
    case 'approval':
      return [record.by, record.reason];
    default:
      return [];
  }
}

export function valuesOf(record: JournalRecord): string[] {
  const first = record.seq === 0 ? [record.session, record.cwd] : [];
  return [...first, ...valuesIn(contextIn(record)), ...ownValues(record)].filter((value) => typeof value === 'string');
}
