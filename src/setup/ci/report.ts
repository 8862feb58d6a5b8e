/** What Weir saw in a job. */
import { existsSync } from 'node:fs';
import type { Args, Context, DecisionEvent } from '../../core/model/events.js';
import { recordsOf, sessionsOf } from '../../guard/history.js';
import { readContext } from '../../hosts/hooks/context-file.js';
import { FileStore } from '../../store/files/file-store.js';
import { printable } from '../../text/printable.js';
import { contextPath } from './wiring.js';

/** Far below the 1 MiB that GitHub takes from a step. */
const MAX_SHOWN = 50;

export interface JobReport {
  sessions: number;
  calls: number;
  /** Events that reached the agent, and that Weir could not store. */
  lost: number;
  /** The calls that a check objected to. In the mode `observe` they ran. */
  stopped: (DecisionEvent & { args: Args })[];
}

export async function reportOn(home: string): Promise<JobReport> {
  const store = new FileStore(home);
  const job = existsSync(contextPath(home)) ? readContext(contextPath(home)) : {};
  const report: JobReport = { sessions: 0, calls: 0, lost: 0, stopped: [] };
  for await (const { session, summary } of sessionsOf(store)) {
    // A runner of one's own keeps earlier jobs' sessions. `weir doctor` leaves one that proves nothing.
    const { context } = (summary ?? {}) as { context?: Context };
    const isOthers = context !== undefined && Object.keys(job).some((key) => context[key] !== job[key]);
    if (isOthers || session.endsWith(':weir-doctor')) continue;
    if (summary === undefined || store.owedLosses(session)) report.lost++;
    let [args, isAtWork]: [Args, boolean] = [{}, false];
    for await (const record of recordsOf(store, session)) {
      isAtWork ||= record.type === 'prompt' || record.type === 'call';
      if (record.type === 'lost') report.lost++;
      if (record.type === 'call') args = record.args;
      if (record.type !== 'decision') continue;
      report.calls++;
      if (record.verdict !== 'pass') report.stopped.push({ ...record, args });
    }
    if (isAtWork && (context !== undefined || Object.keys(job).length === 0)) report.sessions++;
  }
  return report;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Why the job should fail. None of it is outside text, as the runner obeys commands that stand in a log. */
export function faultsIn({ sessions, lost, stopped }: JobReport): string[] {
  const refused = stopped.filter(({ outcome }) => outcome !== 'pass');
  const rules = [...new Set(refused.flatMap(({ findings }) => findings.map(({ rule }) => rule)))];
  return [
    sessions === 0 &&
      'Weir saw no session, so any agent ran unguarded. Run `weir init --ci` before it, with the same HOME and --home.',
    lost > 0 && `Weir could not record ${counted(lost, 'event')}.`,
    refused.length > 0 && `Weir refused ${counted(refused.length, 'call')} (${rules.join(', ')}).`,
  ].filter((fault) => fault !== false);
}

export function headline({ sessions, calls }: JobReport): string {
  return `Weir judged ${counted(calls, 'call')} in ${counted(sessions, 'session')}.`;
}

/** Markdown. Outside text stands in code blocks, each piece on one line behind a label, so it cannot close its block. */
export function summaryOf(report: JobReport): string {
  const { stopped } = report;
  const blocks = stopped.slice(0, MAX_SHOWN).map(({ id, outcome, tool, args, findings }) => {
    const lines = [
      `${outcome === 'pass' ? 'Let through' : 'Refused'} ${id}: ${printable(tool, 80)}`,
      `Arguments: ${printable(JSON.stringify(args), 400)}`,
      ...findings.slice(0, 3).map(({ rule, message }) => `${rule}: ${printable(message, 300)}`),
    ];
    return ['```text', ...lines, '```'].join('\n');
  });
  const more = stopped.length > MAX_SHOWN ? [`And ${stopped.length - MAX_SHOWN} more.`] : [];
  return `\n${['## Weir', [headline(report), ...faultsIn(report)].join(' '), ...blocks, ...more].join('\n\n')}\n`;
}
