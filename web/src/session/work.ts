import { valuesAt } from '../compute/plan.ts';
import type { AnyLab, AnyResult } from '../frame/lab.ts';
import type { Values } from '../frame/settings.ts';
import { keyOf, type State } from '../frame/state.ts';
import { RunLink } from './run-link.ts';
import { Studies } from './studies.ts';
import type { Core } from './workers.ts';

/** What the workers do for a session: the run and the studies that its state calls for. */
export class Work {
  readonly run: RunLink;
  readonly #lab: AnyLab;
  readonly #studies: Studies;
  #shownKey = '';

  constructor(id: string, lab: AnyLab, core: Core, onChange: () => void) {
    this.#lab = lab;
    this.run = new RunLink(id, core, onChange);
    this.#studies = new Studies(id, lab, core, onChange);
  }

  get isBusy(): boolean {
    return this.run.isBusy || this.#studies.isBusy;
  }

  get failure(): string | undefined {
    return this.run.failure ?? this.#studies.failure;
  }

  /** The scene that is shown. Settings that only affect the drawing are taken from `latest`. */
  resultWith(latest: Values): AnyResult | undefined {
    if (!this.run.shown) return undefined;
    const { state, still, course } = this.run.shown;
    const settings = valuesAt(state, still.step);
    for (const [name, { affects }] of Object.entries(this.#lab.settings)) {
      if (affects === 'drawing') settings[name] = latest[name];
    }
    return {
      ...still,
      course,
      settings,
      studies: this.#studies.foundFor(valuesAt(state, Infinity)),
    };
  }

  /** Starts whatever this state needs and the last one did not. */
  follow(state: State): void {
    const runKey = keyOf(state, this.#lab.settings, ['training', 'live']);
    const shownKey = [runKey, keyOf(state, this.#lab.settings, ['scene']), state.step].join();
    if (shownKey !== this.#shownKey) this.run.show({ state, runKey });
    this.#shownKey = shownKey;
    this.#studies.follow(valuesAt(state, Infinity));
  }

  /** The next state is asked for, even if it is the same. */
  forget(): void {
    this.#shownKey = '';
  }

  stop(): void {
    this.run.stop();
    this.#studies.stop();
    this.forget();
  }

  close(): void {
    this.#studies.stop();
    this.run.close();
  }
}
