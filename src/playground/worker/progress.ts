export interface Progress {
  readonly doing: string;
  /** From 0 to 1. */
  readonly share: number;
}

let listener: ((progress: Progress) => void) | undefined;

export function listen(onProgress: (progress: Progress) => void): void {
  listener = onProgress;
}

export function report(doing: string, share: number): void {
  listener?.({ doing, share });
}
