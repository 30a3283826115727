// The one rule for planning again: a plan holds while each of its limits does.

export interface Limit {
  /** It is asked in every frame, so it must not allocate. */
  holds(): boolean;
}

export function allHold(limits: readonly Limit[]): boolean {
  for (let i = 0; i < limits.length; i++) if (!limits[i].holds()) return false;
  return true;
}
