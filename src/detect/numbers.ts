/** Amounts as agents write them into text arguments. */

const WRITTEN = /^[^\d(−-]{0,5}([(−-])?[^\d]{0,5}?(\d(?:[\d.,'’_\s]*\d)?)\)?[^\d]{0,10}$/u;
/** Groups of three, or India's groups of two before the last. */
const GROUPED = /^\d{1,3}(?:(\D)\d{2,3}(?:\1\d{2,3})*)?(?<=\d{3}|^\d{1,2})$|^\d+$/;

/** The whole part and the fraction, if `mark` is the decimal mark. */
function readWith(digits: string, mark: string): number[] {
  const [whole = '', fraction = '0', ...more] = digits.split(mark);
  const fits = more.length === 0 && GROUPED.test(whole) && /^\d+$/.test(fraction);
  return fits ? [Number(`${whole.replace(/\D/g, '')}.${fraction}`)] : [];
}

/** Each number that a value can mean: one for `$1,500.50` or `1.500,50 EUR`, two for `1,500`, and none for words. */
export function readingsOf(value: unknown): number[] {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'string' || value.length > 400 || value.trim() === '') return [];
  if (!Number.isNaN(Number(value))) return [Number(value)];
  const [, minus, digits] = WRITTEN.exec(value.trim()) ?? [];
  if (digits === undefined) return [];
  const readings = new Set([...readWith(digits, '.'), ...readWith(digits, ',')]);
  return [...readings].map((number) => (minus ? -number : number));
}
