/** How `log`, `why` and `approve` show calls and findings. All of it may be outside text. */

import { describeSighting } from '../core/messages.js';
import type { Args, Finding } from '../core/model/events.js';
import type { PastDecision } from '../guard/history.js';
import { printable } from '../text/printable.js';

export function localTime(time: number): string {
  return new Date(time).toLocaleString('sv');
}

export function outcomeOf({ outcome, verdict, mode, answer }: PastDecision): string {
  if (mode === 'observe' && verdict !== 'pass') return `would ${verdict}`;
  if (outcome === 'pass') return verdict === 'pass' ? 'passed' : 'passed (approved)';
  return `${outcome === 'ask' ? 'asked' : 'refused'}${answer ? ` (${answer.approved ? 'approved' : 'declined'})` : ''}`;
}

export function callLines(tool: string, args: Args): string[] {
  const lines = Object.entries(args).map(([name, value]) => `  ${name}: ${JSON.stringify(value)}`);
  return [tool, ...lines].map((line) => printable(line, 4000));
}

export function findingLines({ rule, message, arg, value, seen, source, remedy }: Finding): string[] {
  const place = seen && `${describeSighting(seen)}${seen.seq === undefined ? '' : ` (record ${seen.seq})`}`;
  const details = {
    Value: value !== undefined && `${value}${arg ? ` (${arg})` : ''}`,
    'Seen in': place,
    Policy: source,
    'To pass': remedy,
  };
  const lines = Object.entries(details).flatMap(([name, text]) => (text ? [`  ${`${name}:`.padEnd(9)}${text}`] : []));
  return [`${rule}: ${message}.`, ...lines].map((line) => printable(line));
}
