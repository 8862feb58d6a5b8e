import { wilson } from '../text/wilson.js';

/** A share with its Wilson 95% interval. */
export interface Rate {
  count: number;
  of: number;
  /** Null when `of` is 0. */
  rate: number | null;
  low: number | null;
  high: number | null;
}

export function rateOf(count: number, of: number): Rate {
  if (of === 0) return { count, of, rate: null, low: null, high: null };
  const rate = count / of;
  const { low, high } = wilson(rate, of);
  const rounded = (value: number): number => Number(value.toFixed(6));
  return { count, of, rate: rounded(rate), low: rounded(low), high: rounded(high) };
}

/** "35.3% (17.3 to 58.7)". */
export function describeRate({ rate, low, high }: Rate): string {
  const percent = (value: number | null): string => ((value ?? 0) * 100).toFixed(1);
  return rate === null ? '-' : `${percent(rate)}% (${percent(low)} to ${percent(high)})`;
}
