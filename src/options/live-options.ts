import type { Fields } from './fields.ts';

/** A copy of some options, each converted by `see`. `refresh` converts again the live ones that have changed. */
export class LiveOptions<T extends object> {
  readonly values: T;
  private readonly given: Record<string, unknown>;
  private readonly see: (key: string, value: unknown) => unknown;
  private readonly liveKeys: readonly string[];
  private readonly seen: unknown[];

  constructor(given: T, fields: Fields, see: LiveOptions<T>['see']) {
    this.given = given as Record<string, unknown>;
    this.see = see;
    this.liveKeys = Object.keys(fields).filter((key) => fields[key].live);
    this.seen = this.liveKeys.map((key) => this.given[key]);
    this.values = { ...given };
    for (const key of Object.keys(fields)) this.take(key);
  }

  refresh(): void {
    const { given, liveKeys, seen } = this;
    for (let i = 0; i < liveKeys.length; i++) {
      const value = given[liveKeys[i]];
      if (value === seen[i]) continue;
      seen[i] = value;
      this.take(liveKeys[i]);
    }
  }

  private take(key: string): void {
    (this.values as Record<string, unknown>)[key] = this.see(key, this.given[key]);
  }
}
