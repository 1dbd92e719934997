import type { Warning } from 'occam-ml';
import { valuesAt, type Plan } from './plan.ts';
import type { Course, LabFrame, Moment, Run, Still } from './run.ts';

interface Entry {
  step: number;
  frame: LabFrame;
  metrics?: Record<string, number>;
}

/** Every step up to 128, then 64 for each doubling, so that a long run needs little memory. */
function isLandmark(step: number): boolean {
  return step % 2 ** Math.max(0, 25 - Math.clz32(step)) === 0;
}

/** Takes a run's frames one by one, and keeps enough of them to go back. */
export class Timeline {
  readonly run: Run<unknown, unknown>;
  readonly #plan: Plan;
  readonly #frames: Iterator<LabFrame>;
  readonly #kept: Entry[] = [];
  #isDone = false;

  constructor(run: Run<unknown, unknown>, plan: Plan) {
    this.run = run;
    this.#plan = plan;
    this.#frames = run.frames[Symbol.iterator]();
  }

  get isDone(): boolean {
    return this.#isDone;
  }

  get lastStep(): number {
    return this.#kept.at(-1)?.step ?? -1;
  }

  /** Takes one frame. The one before is dropped, unless it is a landmark or `wanted`. */
  advance(wanted: number | undefined): void {
    const previous = this.lastStep;
    const isChanged = this.#plan.changes.some(({ step }) => step === previous);
    if (isChanged) this.run.retune?.(valuesAt(this.#plan, previous));
    const next = this.#frames.next();
    this.#isDone = next.done === true || next.value.status !== 'running';
    if (next.done) return;
    if (!isLandmark(previous) && previous !== wanted && !isChanged) this.#kept.pop();
    const entry = { step: previous + 1, frame: next.value };
    this.#kept.push(entry);
    // Now, while the module still holds this frame's model.
    if (this.run.measure && isLandmark(entry.step)) this.#measure([entry]);
  }

  close(): void {
    this.#frames.return?.();
  }

  course(): Course {
    const history: Course['history'] = {};
    this.#measure(this.#kept.filter(({ metrics }) => !metrics));
    this.#kept.forEach(({ metrics }, index) => {
      for (const [name, value] of Object.entries(metrics!)) {
        (history[name] ??= this.#kept.map(() => NaN))[index] = value;
      }
    });
    const last = this.#kept.at(-1)?.frame.status ?? 'running';
    const status = this.#isDone && last === 'running' ? 'finished' : last;
    return { steps: this.#kept.map(({ step }) => step), history, status };
  }

  /** The last kept frame at or before the plan's step. */
  moment(plan: Plan): Moment<unknown, LabFrame> {
    const trail = this.#kept.filter(({ step }) => step <= (plan.step ?? Infinity));
    const { step, frame } = trail.at(-1)!;
    return {
      settings: valuesAt(plan, step),
      frame,
      trail: trail.map((entry) => entry.frame),
      step,
      isAtEnd: this.#isDone && step === this.lastStep,
      changes: plan.changes.filter((change) => change.step < step),
    };
  }

  still(plan: Plan): Still {
    const moment = this.moment(plan);
    const { step, isAtEnd, frame } = moment;
    const { warnings = [] } = (frame.model ?? {}) as { warnings?: Warning[] };
    return { scene: this.run.scene(moment), step, phase: frame.phase, isAtEnd, warnings };
  }

  #measure(entries: Entry[]): void {
    if (entries.length === 0) return;
    const frames = entries.map(({ frame }) => frame);
    const more = this.run.measureAll?.(frames) ?? frames.map((frame) => this.run.measure?.(frame));
    entries.forEach((entry, index) => (entry.metrics = { ...entry.frame.metrics, ...more[index] }));
  }
}
