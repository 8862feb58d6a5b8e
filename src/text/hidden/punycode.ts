const DIGITS = 'abcdefghijklmnopqrstuvwxyz0123456789';

/** The Unicode form of a lower-case host label (RFC 3492); the label itself if it is not valid Punycode. */
export function decodeLabel(label: string): string {
  if (!label.startsWith('xn--') || label.length > 63) return label;
  const split = label.lastIndexOf('-');
  const output = [...label.slice(4, Math.max(4, split))];
  let point = 128;
  let bias = 72;
  let place = 0;
  for (let at = split + 1; at < label.length; place++) {
    const before = place;
    for (let weight = 1, k = 36; ; k += 36) {
      const digit = DIGITS.indexOf(label[at++] ?? '?');
      if (digit < 0) return label;
      place += digit * weight;
      const threshold = Math.min(26, Math.max(1, k - bias));
      if (digit < threshold) break;
      weight *= 36 - threshold;
    }
    const size = output.length + 1;
    let delta = Math.floor((place - before) / (before === 0 ? 700 : 2));
    delta += Math.floor(delta / size);
    for (bias = 0; delta > 455; bias += 36) delta = Math.floor(delta / 35);
    bias += Math.floor((36 * delta) / (delta + 38));
    point += Math.floor(place / size);
    place %= size;
    if (point > 0x10ffff) return label;
    output.splice(place, 0, String.fromCodePoint(point));
  }
  return output.join('');
}
