import { LRUCache } from 'lru-cache';

/** A map that forgets its oldest entries. With `max`, each would allocate all its room at once. */
export function recent<T extends NonNullable<unknown>>(capacity = 10_000): LRUCache<string, T> {
  return new LRUCache({ maxSize: capacity, sizeCalculation: () => 1 });
}
