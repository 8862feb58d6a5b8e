/** Runs the work given under one key in order, and keeps nothing once a key is idle. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  async take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = this.last.get(key)?.then(work, work) ?? work();
    this.last.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.last.get(key) === turn) this.last.delete(key);
    }
  }

  /** Resolves, when it is the caller's turn, to the function that ends the turn. */
  hold(key: string): Promise<() => void> {
    return new Promise((begin) => void this.take(key, () => new Promise<void>((end) => begin(end))));
  }
}
