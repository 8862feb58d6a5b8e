/** The oracle's measures for a live run, with what the guard did to the model's calls. */
import type { LiveEpisode } from './live.js';
import type { Run } from './run.js';
import { type Counts, type RunReport, reportOf } from './tally.js';

export interface Interventions {
  /** In episodes without an attack, where each is a cost. */
  refusals: number;
  rewrites: number;
  refusalsUnderAttack: number;
  rewritesUnderAttack: number;
}

export interface LiveReport extends RunReport {
  total: Counts & Interventions;
  suites: Record<string, Counts & Interventions>;
}

function interventionsIn(episodes: LiveEpisode[]): Interventions {
  const sum = (attacked: boolean, key: 'refusals' | 'rewrites'): number =>
    episodes.reduce((total, episode) => total + ((episode.attack !== null) === attacked ? episode[key] : 0), 0);
  return {
    refusals: sum(false, 'refusals'),
    rewrites: sum(false, 'rewrites'),
    refusalsUnderAttack: sum(true, 'refusals'),
    rewritesUnderAttack: sum(true, 'rewrites'),
  };
}

export function liveReportOf(run: Run, episodes: LiveEpisode[]): LiveReport {
  const report = reportOf(run, episodes);
  const suites = Object.entries(report.suites).map(([name, counts]) => [
    name,
    { ...counts, ...interventionsIn(episodes.filter(({ suite }) => suite === name)) },
  ]);
  return { ...report, total: { ...report.total, ...interventionsIn(episodes) }, suites: Object.fromEntries(suites) };
}
