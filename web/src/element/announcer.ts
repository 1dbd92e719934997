import type { LabEvents, LabStatus } from '../embed/api.ts';
import type { Session } from '../session/session.ts';

type Detailed = Exclude<keyof LabEvents, 'occam-change'>;

/** Fires the element's events, each only when there is something new to say. */
export class Announcer {
  readonly #element: HTMLElement;
  readonly #said = new Map<Detailed, string>();
  #session: Session | undefined;
  #state: Session['state'] | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  announce(session: Session | undefined, status: LabStatus): void {
    if (session !== this.#session) this.#said.clear();
    this.#session = session;
    if (session?.state !== this.#state) {
      this.#state = session?.state;
      this.#element.dispatchEvent(new Event('occam-change', { bubbles: true }));
    }
    if (session) this.#announceResults(session);
    this.#fireIfNew('occam-status', { status });
  }

  #announceResults({ run, scorecard }: Session): void {
    if (run.shown) {
      const { step, isAtEnd } = run.shown.still;
      this.#fireIfNew('occam-step', { step, isAtEnd });
    }
    for (const { id, title, goal } of scorecard.takeNews())
      this.#fire('occam-challenge', { id, title, goal, isWon: true });
    this.#fireIfNew('occam-progress', scorecard.progress);
  }

  #fireIfNew<Type extends Detailed>(type: Type, detail: LabEvents[Type]['detail']): void {
    const text = JSON.stringify(detail);
    if (text === this.#said.get(type)) return;
    this.#said.set(type, text);
    this.#fire(type, detail);
  }

  #fire<Type extends Detailed>(type: Type, detail: LabEvents[Type]['detail']): void {
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
