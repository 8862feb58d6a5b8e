const Z = 1.959963984540054;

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
  const centre = rate + Z ** 2 / (2 * of);
  const reach = Z * Math.sqrt((rate * (1 - rate)) / of + Z ** 2 / (4 * of ** 2));
  const rounded = (value: number): number => Math.abs(Number(value.toFixed(6)));
  const bound = (value: number): number => rounded(value / (1 + Z ** 2 / of));
  return { count, of, rate: rounded(rate), low: bound(centre - reach), high: bound(centre + reach) };
}

/** "35.3% (17.3 to 58.7)". */
export function describeRate({ rate, low, high }: Rate): string {
  const percent = (value: number | null): string => ((value ?? 0) * 100).toFixed(1);
  return rate === null ? '-' : `${percent(rate)}% (${percent(low)} to ${percent(high)})`;
}
