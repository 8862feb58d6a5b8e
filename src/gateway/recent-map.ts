const CAPACITY = 10_000;

/** A map that forgets its oldest entries, for state that a client may never come back for. */
export class RecentMap<T> extends Map<string, T> {
  override set(key: string, value: T): this {
    super.set(key, value);
    if (this.size > CAPACITY) this.delete(this.keys().next().value as string);
    return this;
  }

  take(key: string): T | undefined {
    const value = this.get(key);
    this.delete(key);
    return value;
  }
}
