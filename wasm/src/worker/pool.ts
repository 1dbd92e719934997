import { OccamError, show } from '../errors.ts';
import type { Tasks } from './protocol.ts';
import { TaskWorker, abortError } from './task-worker.ts';
import type { ArgumentsOf, TaskOptions, TaskSource } from './task-worker.ts';

function defaultSize(): number {
  const cores =
    globalThis.navigator?.hardwareConcurrency ??
    process.getBuiltinModule('node:os').availableParallelism();
  // Each worker has a heap of its own, so more would cost memory for little gain.
  return Math.min(cores, 8);
}

/** Gives each task a worker to itself, in the order asked, starting workers as they are needed. */
export class WorkerPool<Offered extends Tasks> {
  readonly #source: TaskSource<Offered>;
  readonly #idle: TaskWorker<Offered>[] = [];
  readonly #waiting = new Set<(worker: TaskWorker<Offered>) => void>();
  #busy = 0;
  #size: number | undefined;

  constructor(source: TaskSource<Offered>) {
    this.#source = source;
  }

  get size(): number {
    return (this.#size ??= defaultSize());
  }

  resize(size: number): void {
    if (!Number.isInteger(size) || size < 1 || size > 64) {
      const message = `The worker count must be a whole number from 1 to 64, but is ${show(size)}.`;
      throw new OccamError('bad-option', message);
    }
    this.#size = size;
    for (const worker of this.#idle.splice(0)) worker.terminate();
    this.#dispatch();
  }

  async run<Name extends keyof Offered & string, Report = unknown>(
    task: Name,
    args: ArgumentsOf<Offered[Name]>,
    options: TaskOptions<Report> = {},
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const worker = await this.#acquire(options.signal);
    try {
      return await worker.run(task, args, options);
    } finally {
      this.#busy--;
      this.#idle.push(worker);
      this.#dispatch();
    }
  }

  #acquire(signal: AbortSignal | undefined): Promise<TaskWorker<Offered>> {
    return new Promise((resolve, reject) => {
      const take = (worker: TaskWorker<Offered>): void => {
        signal?.removeEventListener('abort', giveUp);
        resolve(worker);
      };
      const giveUp = (): void => {
        this.#waiting.delete(take);
        reject(abortError(signal));
      };
      if (signal?.aborted) return giveUp();
      signal?.addEventListener('abort', giveUp, { once: true });
      this.#waiting.add(take);
      this.#dispatch();
    });
  }

  #dispatch(): void {
    for (const take of this.#waiting) {
      if (this.#busy >= this.size) return;
      this.#busy++;
      this.#waiting.delete(take);
      take(this.#idle.pop() ?? new TaskWorker(this.#source));
    }
  }
}
