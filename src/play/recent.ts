/** A map that keeps only so many of the entries that were used last. */
export class Recent<Key, Value> {
  private readonly entries = new Map<Key, Value>();
  private readonly most: number;
  private readonly onDrop?: (value: Value) => void;

  constructor(most: number, onDrop?: (value: Value) => void) {
    this.most = most;
    this.onDrop = onDrop;
  }

  has(key: Key): boolean {
    return this.entries.has(key);
  }

  get(key: Key, make: () => Value): Value {
    const value = this.entries.get(key) ?? make();
    this.entries.delete(key);
    this.entries.set(key, value);
    this.keep(this.most);
    return value;
  }

  /** Drops the oldest, until so many are left. */
  keep(count: number): void {
    for (const [key, value] of this.entries) {
      if (this.entries.size <= count) return;
      this.entries.delete(key);
      this.onDrop?.(value);
    }
  }
}
