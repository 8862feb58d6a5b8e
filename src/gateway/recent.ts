import { LRUCache } from 'lru-cache';

const CAPACITY = 10_000;

/** For state that a client may never come back for. With `max`, each session would allocate it all at once. */
export function recent<T extends object>(): LRUCache<string, T> {
  return new LRUCache({ maxSize: CAPACITY, sizeCalculation: () => 1 });
}
