/** The tokens that this process holds. A server may repeat one, in an error or a result, and no agent may read it. */
import { LRUCache } from 'lru-cache';

const SHORTEST = 8;
const HIDDEN = '[redacted]';

const held = new LRUCache<string, true>({ max: 500 });

export function hideToken(token: string | undefined): void {
  if (token === undefined || token.length < SHORTEST) return;
  // Some JSON writers escape a slash.
  held.set(token, true).set(token.replaceAll('/', '\\/'), true);
}

export function withoutTokens(text: string): string {
  let kept = text;
  for (const token of held.keys()) kept = kept.replaceAll(token, HIDDEN);
  return kept;
}

export function valueWithoutTokens<T>(value: T): T {
  if (held.size === 0) return value;
  const text = JSON.stringify(value);
  const kept = withoutTokens(text);
  return kept === text ? value : JSON.parse(kept);
}
