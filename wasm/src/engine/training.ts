import { withinMemory } from '../errors.ts';
import type { Progress, Status } from '../values.ts';
import type { Wire, WireRecord } from '../wire/types.ts';
import { engine, newKey, unwrap } from './binding.ts';
import { remember, type Fitted } from './fitted.ts';

/** All that one training needs, in a form that a worker can take. */
export interface Job {
  algorithm: string;
  options: WireRecord;
  inputs: Wire[];
}

/** A trainer that is alive in the module, until it is stopped. */
export class Training {
  readonly #binding = engine().binding;
  readonly #key = newKey();
  readonly #algorithm: string;
  #options: WireRecord;
  #status: Status = 'running';

  constructor({ algorithm, options, inputs }: Job) {
    this.#algorithm = algorithm;
    this.#options = options;
    unwrap(this.#binding.start(this.#key, algorithm, options, inputs));
  }

  get isRunning(): boolean {
    return this.#status === 'running';
  }

  /** Takes one step, and more until the time is up. */
  advance(milliseconds: number): Progress {
    const progress = unwrap(this.#binding.advance(this.#key, milliseconds));
    this.#status = progress.status;
    return progress;
  }

  retune(liveOptions: WireRecord): void {
    unwrap(this.#binding.retune(this.#key, liveOptions));
    this.#options = { ...this.#options, ...liveOptions };
  }

  /** Once training is over, this also stops the trainer. */
  snapshot(): Fitted {
    const key = newKey();
    const learned = unwrap(withinMemory(() => this.#binding.snapshot(this.#key, key)));
    const about = { algorithm: this.#algorithm, options: this.#options, status: this.#status };
    return remember({ ...about, ...learned }, key);
  }

  stop(): void {
    this.#binding.stop(this.#key);
  }
}

export function train(job: Job): Fitted {
  const training = new Training(job);
  try {
    training.advance(Infinity);
    return training.snapshot();
  } finally {
    training.stop();
  }
}
