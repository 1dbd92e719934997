import type { AnyLab } from '../frame/lab.ts';
import { currentValues, rewound, type State } from '../frame/state.ts';
import type { RunLink } from './run-link.ts';

interface Played {
  readonly lab: AnyLab;
  readonly run: RunLink;
  readonly state: State;
}

/** Moves a session along its timeline. */
export class Player {
  readonly #session: Played;
  readonly #become: (state: State) => void;
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(session: Played, become: (state: State) => void, onChange: () => void) {
    this.#session = session;
    this.#become = become;
    this.#onChange = onChange;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  play(): void {
    const { lab, run, state } = this.#session;
    if (this.isPlaying || !lab.timeline) return;
    const isOver = state.step === undefined || (run.isCurrent && run.shown?.still.isAtEnd);
    const { pace } = lab.timeline;
    const perSecond = typeof pace === 'number' ? pace : pace(currentValues(state));
    this.#timer = setInterval(() => this.#tick(), 1000 / perSecond);
    this.#become(isOver ? rewound(state) : state);
  }

  pause(): void {
    this.halt();
    this.#onChange();
  }

  /** Pauses without a redraw, for a caller that has more to change. */
  halt(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Goes to a step, or to the end. */
  seek(step?: number): void {
    this.halt();
    this.#goTo(step);
  }

  rewind(): void {
    this.halt();
    this.#become(rewound(this.#session.state));
  }

  stepBy(direction: 1 | -1): void {
    const step = this.#neighbour(direction);
    if (step !== undefined) this.seek(step);
  }

  #neighbour(direction: 1 | -1): number | undefined {
    const { run, state } = this.#session;
    if (!run.shown) return undefined;
    const { steps } = run.shown.course;
    const now = Math.min(state.step ?? run.shown.still.step, steps.at(-1)!);
    return direction > 0 ? steps.find((step) => step > now) : steps.findLast((step) => step < now);
  }

  #tick(): void {
    const { run } = this.#session;
    if (!run.isCurrent) return;
    const next = this.#neighbour(1);
    if (run.failure !== undefined) this.pause();
    else if (next !== undefined) this.#goTo(next);
    else if (!run.isBusy) this.seek();
  }

  #goTo(step: number | undefined): void {
    const { run, state } = this.#session;
    const course = run.shown?.course;
    const isEnd = run.isCurrent && course?.status !== 'running' && step === course?.steps.at(-1);
    if (isEnd) this.halt();
    this.#become({ ...state, step: isEnd ? undefined : step });
  }
}
