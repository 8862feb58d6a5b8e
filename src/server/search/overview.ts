/** Tallies, added up over time. */
import type { Tally } from '../../store/search/search-index.js';
import { MEASURES, type OverviewView } from '../views.js';

/** The upper ends, in seconds, of the bands into which the times to answer are sorted. */
const BANDS = [10, 60, 300, 1800];

/** `since` and `step` are whole quarter-hours. */
export interface Period {
  since: number;
  until: number;
  step: number;
}

function answersOf(waits: { seconds: number; count: number }[]): OverviewView['answers'] {
  const sorted = waits.toSorted((a, b) => a.seconds - b.seconds);
  const countOf = (some: typeof waits): number => some.reduce((sum, { count }) => sum + count, 0);
  const count = countOf(sorted);
  const percentile = (fraction: number): number | undefined => {
    let passed = 0;
    return sorted.find((wait) => {
      passed += wait.count;
      return passed >= count * fraction;
    })?.seconds;
  };
  const bands = [...BANDS, undefined].map((under, index) => ({
    under,
    count: countOf(sorted.filter(({ seconds }) => seconds >= (BANDS[index - 1] ?? 0) && seconds < (under ?? Infinity))),
  }));
  return { count, median: percentile(0.5), p90: percentile(0.9), bands };
}

export function overviewFrom(tallies: Omit<Tally, 'agent'>[], { since, until, step }: Period): OverviewView {
  const none = (): OverviewView['totals'] => ({ calls: 0, questions: 0, refusals: 0, approved: 0, declined: 0 });
  const totals = none();
  const periods = Array.from({ length: Math.ceil((until - since) / step) }, (_, index) => ({
    time: since + index * step,
    ...none(),
  }));
  const waits: { seconds: number; count: number }[] = [];
  for (const { time, measure, count } of tallies) {
    const [name, period] = [MEASURES.find((each) => each === measure), periods[Math.floor((time - since) / step)]];
    if (measure.startsWith('wait ')) waits.push({ seconds: Number(measure.slice('wait '.length)), count });
    if (name && period) for (const sum of [period, totals]) sum[name] += count;
  }
  return { since, until, step: step / 1000, totals, periods, answers: answersOf(waits) };
}
