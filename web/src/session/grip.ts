import { noChange } from 'lit';
import { updateNextFrame } from '../plot/frames.ts';

/** The parts that may follow a drag at a slower rate than the stage, by class name. */
type Follower = 'side' | 'formulas' | 'more';

const turnMilliseconds = 50;

/**
 * Knows when the pointer is held down on a lab. Meanwhile the lab is drawn once a frame, and the
 * parts round the stage take turns, so that what is under the pointer keeps up with it.
 */
export class Grip {
  readonly #redraw: () => void;
  readonly #onRelease: () => void;
  readonly #behind = new Set<Follower>();
  readonly #pointers = new Set<number>();
  #held: Element | undefined;
  #turn: Follower | undefined;
  #isKeyed = false;

  constructor(redraw: () => void, onRelease: () => void) {
    this.#redraw = redraw;
    this.#onRelease = onRelease;
  }

  /** Whether a drag is under way, by pointer or by keyboard. */
  get isHeld(): boolean {
    return this.#held !== undefined || this.#isKeyed;
  }

  get isOnPlot(): boolean {
    return Boolean(this.#held?.closest('occam-plot .area'));
  }

  /** For `@pointerdown`. It captures, since a plot keeps its presses to itself. */
  readonly onPointerDown = {
    capture: true,
    handleEvent: ({ button, target, pointerId }: PointerEvent): void => {
      // A menu swallows the release.
      if (button !== 0 || (target as Element).closest('select')) return;
      this.#pointers.add(pointerId);
      if (!this.#held) this.#hold(target as Element);
    },
  };

  /** A key drags until it is up, and a point that is picked up with Enter until it is put down. */
  onKeyDown(target: Element): void {
    if (this.#isKeyed || !target.matches('.handle, .cursor, [type=range]')) return;
    const listening = new AbortController();
    this.#isKeyed = true;
    const release = ({ type }: Event): void => {
      if (type === 'keyup' && target.matches('.holding:focus')) return;
      listening.abort();
      this.#isKeyed = false;
      this.#onRelease();
    };
    addEventListener('keyup', release, { capture: true, signal: listening.signal });
    target.addEventListener('blur', release, { signal: listening.signal });
  }

  redrawSoon(): void {
    if (this.#held) updateNextFrame(this.#redraw);
    else this.#redraw();
  }

  /** What `draw` gives, unless the part must wait for its turn. */
  inTurn(part: Follower, draw: () => unknown): unknown {
    if (this.#turn === part) {
      this.#turn = undefined;
    } else if (this.#held && !this.#held.closest(`.${part}`)) {
      this.#behind.add(part);
      return noChange;
    }
    this.#behind.delete(part);
    return draw();
  }

  #hold(target: Element): void {
    const listening = new AbortController();
    this.#held = target;
    const timer = setInterval(() => this.#passTurn(), turnMilliseconds);
    const release = ({ type, buttons, pointerId }: PointerEvent): void => {
      if (type === 'pointermove' && buttons !== 0) return;
      this.#pointers.delete(pointerId);
      if (this.#pointers.size > 0) return;
      clearInterval(timer);
      listening.abort();
      this.#held = undefined;
      this.#onRelease();
    };
    // A release outside the frame that holds the lab shows only in the next move.
    for (const type of ['pointerup', 'pointercancel', 'pointermove'] as const) {
      addEventListener(type, release, { capture: true, signal: listening.signal });
    }
  }

  /** To the part that has waited longest. */
  #passTurn(): void {
    [this.#turn] = this.#behind;
    if (this.#turn) this.redrawSoon();
  }
}
