import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export function exitOnSignal(signal: (typeof STOP_SIGNALS)[number]): never {
  return process.exit(128 + constants.signals[signal]);
}

/** Runs `cleanup` after `work`, or when the process ends first, even by a signal. */
export async function withCleanup<T>(cleanup: () => void, work: () => Promise<T>): Promise<T> {
  // What began last is undone first.
  process.prependListener('exit', cleanup);
  for (const signal of STOP_SIGNALS) process.on(signal, exitOnSignal);
  try {
    return await work();
  } finally {
    process.off('exit', cleanup);
    cleanup();
    for (const signal of STOP_SIGNALS) process.off(signal, exitOnSignal);
  }
}
