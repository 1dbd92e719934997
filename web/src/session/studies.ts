import type { AnyLab } from '../frame/lab.ts';
import type { Values } from '../frame/settings.ts';
import { textOf } from '../frame/state.ts';
import type { Core } from './workers.ts';

/** Studies wait for a pause in the edits, since each edit starts them again. */
const settleMilliseconds = 150;

interface Study {
  key: string;
  cancel: AbortController;
  isBusy: boolean;
  found?: unknown;
  failure?: string;
}

/** A lab's slower work, which fills in beside the run. */
export class Studies {
  readonly #labId: string;
  readonly #core: Core;
  readonly #keys: NonNullable<AnyLab['studies']>;
  readonly #onChange: () => void;
  readonly #studies = new Map<string, Study>();

  constructor(labId: string, lab: AnyLab, core: Core, onChange: () => void) {
    this.#core = core;
    this.#labId = labId;
    this.#keys = lab.studies ?? {};
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return [...this.#studies.values()].some((study) => study.isBusy);
  }

  get failure(): string | undefined {
    return [...this.#studies.values()].find((study) => study.failure)?.failure;
  }

  /** What has been found for these settings, and nothing that was found for others. */
  foundFor(values: Values): Record<string, unknown> {
    const current = [...this.#studies].filter(
      ([name, { key }]) => key === this.#keyOf(name, values),
    );
    return Object.fromEntries(current.map(([name, { found }]) => [name, found]));
  }

  follow(values: Values): void {
    for (const name of Object.keys(this.#keys)) {
      const key = this.#keyOf(name, values);
      const before = this.#studies.get(name);
      if (key === before?.key && !before?.cancel.signal.aborted && !before?.failure) continue;
      before?.cancel.abort();
      this.#studies.delete(name);
      if (key === undefined) continue;
      const study = { key, cancel: new AbortController(), isBusy: true };
      this.#studies.set(name, study);
      setTimeout(() => void this.#run(name, values, study), before ? settleMilliseconds : 0);
    }
  }

  stop(): void {
    for (const study of this.#studies.values()) {
      if (study.isBusy) study.cancel.abort();
      study.isBusy = false;
    }
  }

  #keyOf(name: string, values: Values): string | undefined {
    return textOf(this.#keys[name](values));
  }

  async #run(name: string, values: Values, study: Study): Promise<void> {
    const { signal } = study.cancel;
    const onProgress = (found: unknown): void => {
      study.found = found;
      this.#onChange();
    };
    try {
      const module = await this.#core.module();
      await this.#core.studyWorker.run('study', [module, this.#labId, name, values], {
        signal,
        onProgress,
      });
    } catch (error) {
      if (signal.aborted) return;
      study.failure = (error as Error).message;
    }
    study.isBusy = false;
    this.#onChange();
  }
}
