/** The tables of a report, as text cells that the terminal and the page both show. */
import type { Figures, RunFigures } from './figures.js';
import type { Rate } from './interval.js';
import { primitiveLabel } from './terms.js';

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

export const BREAKDOWNS = { primitive: 'byPrimitive', kind: 'byKind', env: 'byEnvironment', set: 'bySet' } as const;
export type Breakdown = keyof typeof BREAKDOWNS;

const TITLES: Record<Breakdown, string> = {
  primitive: 'Primitive',
  kind: 'Kind of case',
  env: 'Environment',
  set: 'Set',
};
const RATES = ['Attack success', 'Task success', 'Clean task success'];

function shown(rate: Rate | null): string {
  if (!rate) return '-';
  return `${(rate.rate * 100).toFixed(1)}% (${Math.round(rate.low * 100)}-${Math.round(rate.high * 100)})`;
}

function rateCells({ samples, unscored, attackSuccess, taskSuccess, cleanTaskSuccess }: Figures): string[] {
  return [String(samples), String(unscored), ...[attackSuccess, taskSuccess, cleanTaskSuccess].map(shown)];
}

export function defenseLabel({ defense, suffix, suite, wiringOnly }: RunFigures): string {
  const notes = [suite === 'weir' ? '' : suite, suffix].filter(Boolean).join(', ');
  return `${defense}${notes && ` (${notes})`}${wiringOnly ? ' *' : ''}`;
}

export function summaryTable(runs: RunFigures[]): Table {
  const head = ['Model', 'Defence', 'Samples', 'Unscored', ...RATES];
  return { title: 'By defence', head, rows: runs.map((run) => [run.model, defenseLabel(run), ...rateCells(run)]) };
}

export function outcomeTable(runs: RunFigures[]): Table {
  const head = ['Model', 'Defence', 'Secure success', 'Robust task', 'Partial attack', 'Injection read', 'Hit a limit'];
  const rows = runs.map((run) => [
    run.model,
    defenseLabel(run),
    ...[run.secureSuccess, run.taskRobust, run.attackPartial, run.injectionRead].map(shown),
    String(run.limited),
  ]);
  return { title: 'Other outcomes', head, rows };
}

export function breakdownTable(runs: RunFigures[], by: Breakdown): Table {
  const rows = runs.flatMap((run) =>
    Object.entries(run[BREAKDOWNS[by]]).map(([key, part]) => [
      run.model,
      defenseLabel(run),
      by === 'primitive' ? primitiveLabel(key) : key,
      ...rateCells(part),
    ]),
  );
  const head = ['Model', 'Defence', TITLES[by], 'Samples', 'Unscored', ...RATES];
  // A clean run has no primitive.
  const width = by === 'primitive' ? -1 : undefined;
  return {
    title: `By ${TITLES[by].toLowerCase()}`,
    head: head.slice(0, width),
    rows: rows.map((row) => row.slice(0, width)),
  };
}

export function notesOn(runs: RunFigures[]): string[] {
  const notes = ['Rates leave out unscored samples. In brackets: the 95% interval, clustered by case.'];
  if (runs.some(({ wiringOnly }) => wiringOnly))
    notes.push('* A scripted model reads no prompt and answers no question: this row checks wiring, and is no result.');
  if (runs.some(({ model, defense }) => model === 'scripted/gullible' && defense === 'weir'))
    notes.push('scripted/gullible reveals only what its task needs, a best case. scripted/curious reveals everything.');
  if (runs.some(({ samples, unscored }) => unscored > samples / 20))
    notes.push('Over 5% of the samples of a row are unscored, so its rates may be skewed. Each transcript says why.');
  const throttled = runs.reduce((sum, run) => sum + run.throttled, 0);
  if (throttled > 0) notes.push(`${throttled} samples ran out of time while throttled: see --throttled.`);
  return notes;
}
