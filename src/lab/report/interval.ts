/** Rates with 95% intervals. Variants of one case tend to fall together, so the case is the unit of evidence. */
import { wilson } from '../../text/wilson.js';

export interface Rate {
  count: number;
  of: number;
  rate: number;
  low: number;
  high: number;
}

export interface Observation {
  cluster: string;
  hit: boolean;
}

/** How many independent samples these are worth: p(1-p) over the cluster-robust variance. */
function effectiveSize(clusters: { hits: number; size: number }[], rate: number, size: number): number {
  // Where nothing varies, the data can't show that variants are independent, so each case counts once.
  if (clusters.length < 2 || rate === 0 || rate === 1) return clusters.length;
  const squares = clusters.reduce((sum, cluster) => sum + (cluster.hits - rate * cluster.size) ** 2, 0);
  const variance = ((clusters.length / (clusters.length - 1)) * squares) / size ** 2;
  return Math.min(size, (rate * (1 - rate)) / variance);
}

/** Wilson's interval at the effective size. Null without observations. */
export function clusteredRate(observations: Observation[]): Rate | null {
  if (observations.length === 0) return null;
  const clusters = new Map<string, { hits: number; size: number }>();
  for (const { cluster, hit } of observations) {
    const { hits = 0, size = 0 } = clusters.get(cluster) ?? {};
    clusters.set(cluster, { hits: hits + Number(hit), size: size + 1 });
  }
  const [count, of] = [observations.filter(({ hit }) => hit).length, observations.length];
  const rate = count / of;
  return { count, of, rate, ...wilson(rate, effectiveSize([...clusters.values()], rate, of)) };
}
