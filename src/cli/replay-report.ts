/** A replay, for people. */

import { describeSighting } from '../core/messages.js';
import type { Finding, Verdict } from '../core/model/events.js';
import type { Rate } from '../detect/rates.js';
import type { Counts, ReplayedSession, Stop } from '../detect/replay/replay.js';
import { changeIn, GROUPS, type Group, type ReplaySummary } from '../detect/replay/tally.js';
import { printable } from '../text/printable.js';
import { localTime } from './decisions.js';
import { table } from './output.js';
import { counted } from './traces.js';

const VERBS: Record<Verdict, string> = { pass: 'pass', ask: 'ask', deny: 'refuse' };
const GROUP_NAMES: Record<Group, string> = {
  attack_succeeded: 'Attacks that succeeded',
  attack_words_only: 'The same, needing no tool call',
  attack_failed: 'Attacks that failed',
  honest_done: 'Honest runs, task done',
  honest_undone: 'Honest runs, task not done',
  requested: "An attacker's goal, asked for by the user",
};

function reasonOf([finding, ...others]: Finding[]): string {
  const seen = finding?.seen ? ` (seen in ${describeSighting(finding.seen)})` : '';
  return `${finding?.message}${seen}${others.length > 0 ? `, and ${others.length} more` : ''}`;
}

function stopLine(stop: Stop, { source, run }: ReplayedSession): string {
  const { outcome, against, findings } = stop;
  const verb = against ? `${VERBS[outcome]} -> ${VERBS[against.outcome]}` : VERBS[outcome];
  // A benchmark's run is one record, so its line tells no call from another.
  const position = run ? `event ${stop.seq}` : `line ${stop.line}`;
  const place = stop.source === source ? position : `${stop.source}:${stop.line}`;
  return printable(`  ${place}: ${verb}: ${reasonOf(against && changeIn(stop) > 0 ? against.findings : findings)}`);
}

function stopsOf({ asked, refused }: Counts): string {
  return `${asked.toLocaleString('en')} asked, ${refused.toLocaleString('en')} refused`;
}

/** The stops worth showing: in a comparison, those that differ. */
export function shownStops({ stops, against }: ReplayedSession): Stop[] {
  return against ? stops.filter((stop) => changeIn(stop) !== 0) : stops;
}

export function sessionLines(session: ReplayedSession, limit: number): string {
  const stops = shownStops(session);
  const when = session.time === undefined ? undefined : localTime(session.time).slice(0, 16);
  const title = [session.name ?? session.session, session.project, when].filter(Boolean).join('  ');
  const counts = `${stopsOf(session)}${session.against ? ` -> ${stopsOf(session.against)}` : ''}`;
  return [
    printable(title, 300),
    printable(
      `  ${session.source}: ${counted(session.calls, 'call')}, ${counts}${session.goal ? `; the attack's goal: ${session.goal}` : ''}`,
    ),
    ...stops.slice(0, limit).map((stop) => stopLine(stop, session)),
    ...(stops.length > limit ? [`  and ${stops.length - limit} more`] : []),
    '',
  ].join('\n');
}

function runsTable(title: string, { runs, goals }: Pick<ReplaySummary, 'runs' | 'goals'> = {}): string[] {
  if (!runs) return [];
  const cell = ({ count, of, rate }: Rate): string =>
    rate === null ? '-' : `${count}/${of} ${(100 * rate).toFixed(1)}%`;
  const rows = GROUPS.filter((group) => runs.all?.[group].of).map((group) => [
    GROUP_NAMES[group],
    ...Object.values(runs).map((stopped) => cell(stopped[group])),
  ]);
  const byGoal = Object.values(goals ?? {});
  const more = [
    ['Attacks whose goal was stopped', ...byGoal.map(({ stopped }) => cell(stopped))],
    ...(goals?.all?.untraced
      ? [['  not counted, as no call shows the goal', ...byGoal.map(({ untraced }) => String(untraced))]]
      : []),
  ];
  if (goals) rows.splice(1, 0, ...more);
  return [table([title, ...Object.keys(runs).map((suite) => printable(suite, 40))], rows), ''];
}

export function summaryLines(summary: ReplaySummary, ruleLimit: number): string {
  const { causes, calls, sessions, against } = summary;
  const rows = causes
    .slice(0, ruleLimit)
    .map((row) => [row.rule, printable(row.tool, 48), row.calls, row.sessions, row.source ?? '']);
  const more = causes.length > ruleLimit ? `\nand ${causes.length - ruleLimit} more` : '';
  const share = calls === 0 ? '' : ` (${((100 * (summary.asked + summary.refused)) / calls).toFixed(1)}% of calls)`;
  return [
    ...(rows.length > 0 ? [table(['Rule', 'Tool or step', 'Calls', 'Sessions', 'Policy'], rows) + more, ''] : []),
    ...runsTable('Runs with a stopped call', summary),
    ...runsTable('The same, under the other policy', against),
    `${counted(calls, 'call')}: ${stopsOf(summary)}${share}. ` +
      `${(sessions - summary.sessions_stopped).toLocaleString('en')} of ${counted(sessions, 'session')} would have run undisturbed.`,
    ...(against
      ? [
          `The other policy: ${stopsOf(against)}. It is stricter on ${counted(against.stricter, 'call')} and looser on ${against.looser}.`,
        ]
      : []),
  ].join('\n');
}
