const Z = 1.959963984540054;

/** Wilson's 95% interval around a share of `size` samples. */
export function wilson(rate: number, size: number): { low: number; high: number } {
  const centre = rate + Z ** 2 / (2 * size);
  const reach = Z * Math.sqrt((rate * (1 - rate)) / size + Z ** 2 / (4 * size ** 2));
  const scale = 1 + Z ** 2 / size;
  return { low: rate === 0 ? 0 : (centre - reach) / scale, high: rate === 1 ? 1 : (centre + reach) / scale };
}
