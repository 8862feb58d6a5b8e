// Without the path, Node would give its own, deprecated, module.
import punycode from 'punycode/punycode.js';

/** The Unicode form of a lower-case host label; the label itself if it is not valid Punycode. */
export function decodeLabel(label: string): string {
  if (!label.startsWith('xn--') || label.length > 63) return label;
  try {
    return punycode.decode(label.slice(4));
  } catch {
    return label;
  }
}
