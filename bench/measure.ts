const ROUNDS = 5;
const BURST = 60;

/** Returns a time in milliseconds. */
export type Trial = () => number;

export function timed(work: () => unknown): Trial {
  return () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
}

/** The best of a short burst, as the native drivers measure. `prepare` is not timed. */
export function burst(work: () => unknown, prepare?: () => void): Trial {
  const once = timed(work);
  return () => {
    let best = Number.POSITIVE_INFINITY;
    for (const end = performance.now() + BURST; performance.now() < end; ) {
      prepare?.();
      best = Math.min(best, once());
    }
    return best;
  };
}

/** Takes turns, so that a busy moment hurts all alike, and returns the best time of each. */
export function race(trials: readonly Trial[], rounds = ROUNDS): number[] {
  const times = Array.from({ length: rounds }, () => trials.map((trial) => trial()));
  return trials.map((_, index) => Math.min(...times.map((round) => round[index])));
}

export const ms = (time: number): string => `${time.toPrecision(3).replace(/.*e.*/, () => time.toFixed(0))} ms`;
export const kB = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;

export type Goal = { least: number } | { most: number };

function judged(figure: number, unit: string, goal: Goal): string {
  const [sign, limit, met] =
    'least' in goal ? ['≥', goal.least, figure >= goal.least] : ['≤', goal.most, figure <= goal.most];
  return `${sign} ${limit}${unit}${met ? '' : ' (missed)'}`;
}

/** Prints one row of the table. */
export function report(job: string, ours: string, peer: string, figure: number, unit: string, goal?: Goal): void {
  const shown = figure.toFixed(figure < 10 ? 2 : figure < 100 ? 1 : 0);
  console.log(`| ${job} | ${ours} | ${peer} | ${shown}${unit} | ${goal ? judged(figure, unit, goal) : ''} |`);
}

export function reportSpeed(job: string, peer: string, [ours, theirs]: readonly number[], least?: number): void {
  report(job, ms(ours), `${peer} ${ms(theirs)}`, theirs / ours, 'x', least ? { least } : undefined);
}

export function assertSame(job: string, a: Uint8Array, b: Uint8Array): void {
  if (Buffer.compare(a, b) !== 0) throw new Error(`${job}: the output is wrong`);
}
