import { TaskWorker, compileModule } from 'occam-ml/worker';
import foundationsUrl from 'occam-ml/foundations.wasm?url';
import { undownloaded } from '../compute/undownloaded.ts';
import { workerScript } from '../frame/origin.ts';
import type { tasks } from '../worker/tasks.ts';

export function labWorker(): TaskWorker<typeof tasks> {
  return new TaskWorker({
    // Read when a worker starts, by when a host has said where the files are.
    get script(): string {
      return workerScript();
    },
    async fallback() {
      const [loaded, module] = await Promise.all([import('../worker/tasks.ts'), whole.module()]);
      // This thread can run only one module, so it must be the one that serves every lab.
      await loaded.init({ module });
      return loaded.tasks;
    },
  });
}

/** A module, downloaded once, and the workers in which every lab that uses it runs. */
export class Core {
  readonly runWorker = labWorker();
  /** Studies have their own, so that they never delay a drag. */
  readonly studyWorker = labWorker();

  readonly #compile: () => Promise<WebAssembly.Module>;
  #compiling: Promise<WebAssembly.Module> | undefined;

  constructor(compile: () => Promise<WebAssembly.Module>) {
    this.#compile = compile;
  }

  get isFetched(): boolean {
    return this.#compiling !== undefined;
  }

  module(): Promise<WebAssembly.Module> {
    this.#compiling ??= this.#compile().catch((error: unknown) => {
      this.#compiling = undefined;
      return undownloaded(error);
    });
    return this.#compiling;
  }

  /** Fetches the worker's half of a lab beside the page's half. The run reports any failure. */
  warmUp(lab: string): void {
    void Promise.allSettled([this.module(), this.runWorker.run('fetchLab', [lab])]);
  }

  stopWorkers(): void {
    this.runWorker.terminate();
    this.studyWorker.terminate();
  }
}

export const whole = new Core(() => compileModule());
/** The same code without what only the applications use: less to download. */
export const foundations = new Core(() =>
  // Offline, a lab that was last opened with the whole module has only that.
  compileModule(foundationsUrl).catch(() => whole.module()),
);
