import { signal } from '@preact/signals';
import { proxy, type Remote, wrap } from 'comlink';
import { EmberglassError } from '../../pixels/errors.ts';
import type { WorkerApi } from '../worker/api.ts';
import type { Progress } from '../worker/progress.ts';

export class Canceled extends Error {}

export type Api = Remote<WorkerApi>;

/** A worker, started when it is first needed. Canceling ends it, which is the only way to stop a plan halfway. */
export class Engine {
  /** Set while it has work. */
  readonly progress = signal<Progress | undefined>(undefined);
  private running?: { readonly worker: Worker; readonly api: Api };
  private shown = 0;
  private readonly waiting = new Set<(error: Error) => void>();

  /** Rejects with `Canceled` if it is. */
  run<T>(work: (api: Api) => Promise<T>): Promise<T> {
    this.running ??= this.start();
    const { api } = this.running;
    return new Promise<T>((resolve, reject) => {
      this.waiting.add(reject);
      work(api)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** The same for work that may take long enough to show. */
  async runShown<T>(doing: string, work: (api: Api) => Promise<T>): Promise<T> {
    this.shown++;
    this.progress.value = { doing, share: 0 };
    try {
      return await this.run(work);
    } finally {
      if (--this.shown === 0) this.progress.value = undefined;
    }
  }

  cancel(reason: Error = new Canceled()): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private start(): NonNullable<Engine['running']> {
    const worker = new Worker('worker.js', { type: 'module' });
    worker.onerror = () => this.cancel(new EmberglassError('the editor could not start its worker; reload the page'));
    const api = wrap<WorkerApi>(worker);
    const onProgress = (progress: Progress): void => {
      if (this.progress.peek()) this.progress.value = progress;
    };
    api.listen(proxy(onProgress));
    return { worker, api };
  }
}

/** Does one job in a worker of its own, and then ends that. */
export function runAlone<T>(work: (api: Api) => Promise<T>): Promise<T> {
  const engine = new Engine();
  return engine.run(work).finally(() => engine.cancel());
}
