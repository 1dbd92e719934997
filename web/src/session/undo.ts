const depth = 100;

/** A drag or a burst of typing is many edits, and should be undone as one. */
const mergeMilliseconds = 700;

export class Undo<State> {
  #past: State[] = [];
  #future: State[] = [];
  #last = { subject: '', time: -Infinity };

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Call with the state before an edit. Quick edits to the same subject merge. */
  record(state: State, subject = ''): void {
    const time = performance.now();
    const merges =
      subject !== '' &&
      subject === this.#last.subject &&
      time - this.#last.time < mergeMilliseconds;
    if (!merges) this.#past = [...this.#past.slice(1 - depth), state];
    this.#future = [];
    this.#last = { subject, time };
  }

  undo(current: State): State {
    return this.#move(this.#past, this.#future, current);
  }

  redo(current: State): State {
    return this.#move(this.#future, this.#past, current);
  }

  #move(from: State[], to: State[], current: State): State {
    this.#last.subject = '';
    const state = from.pop();
    if (state === undefined) return current;
    to.push(current);
    return state;
  }
}
