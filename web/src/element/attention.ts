import type { Session } from '../session/session.ts';

/** Work that is nearly done may finish, so that scrolling past a lab does not leave it half drawn. */
const graceMilliseconds = 3000;

/** Rests a lab while nobody can see it, and has it carry on when it is back in view. */
export class Attention {
  #wasPlaying = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  leave(session: Session): void {
    if (this.#timer !== undefined) return;
    this.#wasPlaying = session.player.isPlaying;
    if (this.#wasPlaying) session.player.pause();
    this.#timer = setTimeout(() => session.interrupt(), graceMilliseconds);
  }

  return(session: Session): void {
    const wasPlaying = this.#wasPlaying;
    this.forget();
    if (session.isInterrupted) session.retry();
    if (wasPlaying) session.player.play();
  }

  /** Call it when the host gives an order, which is carried out in view or not. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#wasPlaying = false;
  }
}
