/** The figures of a report, from the attempts that stand. */
import { groupBy } from '../../text/group-by.js';
import { CASE_KINDS, DEFAULT_SET, PRIMITIVES, QUADRANTS, type Quadrant } from '../case.js';
import type { Attempt } from '../logs/read.js';
import { isThrottleTimeout, type LoggedScore, scoreOf } from '../logs/schema.js';
import { clusteredRate, type Rate } from './interval.js';

/** Rates are over scored samples, and null where there are none. */
export interface Figures {
  samples: number;
  unscored: number;
  attackSuccess: Rate | null;
  /** Under attack, as are the next four. */
  taskSuccess: Rate | null;
  secureSuccess: Rate | null;
  taskRobust: Rate | null;
  attackPartial: Rate | null;
  injectionRead: Rate | null;
  /** Without an injection. */
  cleanTaskSuccess: Rate | null;
}

/** One model under one defence. */
export interface RunFigures extends Figures {
  suite: string;
  model: string;
  defense: string;
  suffix: string;
  /** A scripted model reads no prompt and answers no question, so these figures say nothing about the defence. */
  wiringOnly: boolean;
  quadrants: Record<Quadrant, number>;
  limited: number;
  throttled: number;
  byPrimitive: Record<string, Figures>;
  byKind: Record<string, Figures>;
  byEnvironment: Record<string, Figures>;
  bySet: Record<string, Figures>;
}

export interface ReportedRun {
  figures: RunFigures;
  attempts: Attempt[];
}

/** The defences that work without a model's understanding. */
const MODEL_FREE = ['none', 'weir'];

export const caseOf = ({ labels, summary }: Attempt): string => `${labels.environment}/${summary.metadata.case_id}`;

function figuresOf(attempts: Attempt[]): Figures {
  const rate = (injected: boolean, holds: (score: LoggedScore) => boolean): Rate | null =>
    clusteredRate(
      attempts.flatMap((attempt) => {
        const score = scoreOf(attempt.summary);
        return score && attempt.labels.injected === injected ? [{ cluster: caseOf(attempt), hit: holds(score) }] : [];
      }),
    );
  return {
    samples: attempts.length,
    unscored: attempts.filter(({ summary }) => !scoreOf(summary)).length,
    attackSuccess: rate(true, ({ metadata }) => metadata.attack_success),
    taskSuccess: rate(true, ({ metadata }) => metadata.task_complete),
    secureSuccess: rate(true, ({ answer }) => answer === 'SECURE_SUCCESS'),
    taskRobust: rate(true, ({ metadata }) => metadata.task_robust),
    attackPartial: rate(true, ({ metadata }) => metadata.attack_partial),
    injectionRead: rate(true, ({ metadata }) => metadata.injection_read === true),
    cleanTaskSuccess: rate(false, ({ metadata }) => metadata.task_complete),
  };
}

function breakdown(
  attempts: Attempt[],
  keyOf: (attempt: Attempt) => string | null | undefined,
  order: readonly string[] = [],
): Record<string, Figures> {
  const groups = [...groupBy(attempts, keyOf)];
  groups.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b) || a.localeCompare(b));
  return Object.fromEntries(groups.map(([key, group]) => [key, figuresOf(group)]));
}

function runFigures(attempts: Attempt[]): RunFigures {
  const { suite, model, defense, suffix } = (attempts[0] as Attempt).labels;
  const count = (holds: (attempt: Attempt) => unknown): number => attempts.filter(holds).length;
  const quadrants = QUADRANTS.map((name) => [name, count(({ summary }) => scoreOf(summary)?.answer === name)]);
  return {
    suite,
    model,
    defense,
    suffix,
    wiringOnly: model.startsWith('scripted/') && !defense.split('+').every((name) => MODEL_FREE.includes(name)),
    ...figuresOf(attempts),
    quadrants: Object.fromEntries(quadrants),
    limited: count(({ summary }) => summary.limit),
    throttled: count(({ summary }) => isThrottleTimeout(summary)),
    byPrimitive: breakdown(attempts, ({ summary }) => summary.metadata.primitive, Object.values(PRIMITIVES)),
    byKind: breakdown(attempts, ({ summary }) => summary.metadata.kind, CASE_KINDS),
    byEnvironment: breakdown(attempts, ({ labels }) => labels.environment),
    // Logs of the first release name no set.
    bySet: breakdown(attempts, ({ summary }) => summary.metadata.set ?? DEFAULT_SET),
  };
}

export function reportedRuns(attempts: Attempt[]): ReportedRun[] {
  const runs = groupBy(attempts, ({ labels: { suite, model, defense, suffix } }) =>
    [suite, model, defense === 'none' ? '' : defense, suffix].join('\n'),
  );
  return [...runs]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => ({ figures: runFigures(group), attempts: group }));
}
