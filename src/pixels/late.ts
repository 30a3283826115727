/** Code was used before it was loaded. */
export class NotLoadedError extends Error {}

/**
 * Code that many scenes do without, so that the command and the component load it only when one needs it. Its users
 * import this in its place. `scene/load-code.ts` loads it for a scene, and `scene/all-code.ts` has it all at once.
 */
export class Late<T> {
  private code?: T;
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  provide(code: T): void {
    this.code = code;
  }

  get(): T {
    if (!this.code) throw new NotLoadedError(`${this.name} has not been loaded`);
    return this.code;
  }
}
