import type { FileKind } from '../compute/files.ts';
import type { Course, Report, Still } from '../compute/run.ts';
import type { State } from '../frame/state.ts';
import type { Core } from './workers.ts';

interface Wish {
  state: State;
  /** Equal for states that share a run. */
  runKey: string;
}

/** How long a request with nothing to show yet may hold up a newer one. */
const patienceMilliseconds = 150;

let lastSession = 0;

/** Keeps a lab's run in the worker in line with its newest state. */
export class RunLink {
  shown: { state: State; still: Still; course: Course } | undefined;
  failure: string | undefined;

  readonly #session = ++lastSession;
  readonly #lab: string;
  readonly #core: Core;
  readonly #onChange: () => void;
  readonly #onCurrent: (() => void)[] = [];
  #waiting: Wish | undefined;
  #flight: { cancel: AbortController; began: number; hasShown: boolean } | undefined;

  constructor(lab: string, core: Core, onChange: () => void) {
    this.#core = core;
    this.#lab = lab;
    this.#onChange = () => {
      onChange();
      this.#releaseIfCurrent();
    };
  }

  get isBusy(): boolean {
    return this.#flight !== undefined;
  }

  /** Whether the scene shown is of the newest state. */
  get isCurrent(): boolean {
    return this.#waiting === undefined && (this.#flight?.hasShown ?? true);
  }

  /** Resolves once the newest state is shown, has failed or is given up. */
  whenCurrent(): Promise<void> {
    return new Promise((resolve) => {
      this.#onCurrent.push(resolve);
      this.#releaseIfCurrent();
    });
  }

  /** During a drag, each request is given time to show something before the newest replaces it. */
  show(wish: Wish): void {
    this.#waiting = wish;
    this.#sendIfFree();
  }

  stop(): void {
    this.#flight?.cancel.abort();
    this.#flight = this.#waiting = undefined;
    // By then a request that replaces this one is in flight.
    queueMicrotask(() => this.#releaseIfCurrent());
  }

  close(): void {
    this.stop();
    this.#core.runWorker.run('close', [this.#session]).catch(() => {});
  }

  async file(kind: FileKind, credits: string[]): Promise<string | undefined> {
    if (!this.shown) return undefined;
    const plan = { ...this.shown.state, step: this.shown.still.step };
    return this.#core.runWorker.run('file', [this.#session, plan, kind, credits]);
  }

  #releaseIfCurrent(): void {
    if (this.isCurrent) for (const resolve of this.#onCurrent.splice(0)) resolve();
  }

  #sendIfFree(): void {
    const wish = this.#waiting;
    const held =
      this.#flight &&
      !this.#flight.hasShown &&
      performance.now() - this.#flight.began < patienceMilliseconds;
    if (wish && !held) void this.#send(wish);
  }

  async #send({ state, runKey }: Wish): Promise<void> {
    this.stop();
    const flight = { cancel: new AbortController(), began: performance.now(), hasShown: false };
    this.#flight = flight;
    const onProgress = ({ course, still }: Report): void => {
      if (still) {
        this.shown = { state, still, course };
        this.failure = undefined;
        flight.hasShown = true;
      } else if (flight.hasShown) {
        this.shown = { ...this.shown!, course };
      }
      this.#sendIfFree();
      this.#onChange();
    };
    const { signal } = flight.cancel;
    try {
      const module = await this.#core.module();
      await this.#core.runWorker.run('show', [module, this.#session, this.#lab, runKey, state], {
        signal,
        onProgress,
      });
    } catch (error) {
      if (!signal.aborted) this.failure = (error as Error).message;
    }
    if (signal.aborted) return;
    this.#flight = undefined;
    this.#sendIfFree();
    this.#onChange();
  }
}
