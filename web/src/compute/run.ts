import type { Status, Warning } from 'occam-ml';
import type { Change } from './plan.ts';
import type { Reader } from './reader.ts';

/** The half of a lab that runs in a worker: its compute.ts exports `open`, and maybe `studies`. */

/** The library's frames are of this form. A lab may also make its own. */
export interface LabFrame {
  phase: string;
  metrics: Record<string, number>;
  status: Status;
  model?: object;
}

/** One position on the timeline. */
export interface Moment<Settings, Frame> {
  /** The settings in force at this step. */
  settings: Settings;
  frame: Frame;
  /** The kept frames up to and including this one. Past step 128, not every frame is kept. */
  trail: readonly Frame[];
  /** The frame's position, from 0. */
  step: number;
  isAtEnd: boolean;
  /** The mid-run changes made before this step. */
  changes: readonly Change[];
}

export type Cell = number | string | boolean;

/** What the learner can take away. */
export interface TakeAway {
  table: { columns: readonly string[]; rows: readonly (readonly Cell[])[] };
  /** An estimator, if there is one. */
  model?: { toJSON(): object } | undefined;
  /** Data for the scripts, by variable name. It is written as literals, so text stays text. */
  variables: Record<string, unknown>;
  /** Scripts that use those variables, and print `Label: number` for figures that the lab shows. */
  javaScript: { imports: readonly string[]; body: string };
  python?: { imports: string; body: string } | undefined;
}

export interface Run<Settings, Scene, Frame extends LabFrame = LabFrame> {
  /** Usually `estimator.steps(…)`. A model with no steps gives `[finished(model)]`. */
  frames: Iterable<Frame>;
  /** For frames that come from other workers: whether one can be taken now. See `awaitedFrames`. */
  nextIsReady?(): Promise<boolean>;
  /** Applies live settings between two steps, usually with `estimator.setParams`. */
  retune?(settings: Settings): void;
  /** More metrics for the history, such as a held-out score. */
  measure?(frame: Frame): Record<string, number>;
  /** In place of `measure`, where one call can score many frames. */
  measureAll?(frames: readonly Frame[]): Record<string, number>[];
  /** Plain data for the page to draw. */
  scene(moment: Moment<Settings, Frame>): Scene;
  takeAway(moment: Moment<Settings, Frame>): TakeAway;
}

/** Slower work beside the run, such as a validation map. Each yield replaces the one before. */
export type StudyFunctions<Settings, Studies> = {
  [Name in keyof Studies]: (settings: Settings) => AsyncIterable<Studies[Name]>;
};

export interface Compute {
  open(settings: unknown): Promise<Run<unknown, unknown>>;
  studies?: StudyFunctions<unknown, Record<string, unknown>>;
  readers?: Record<string, Reader<unknown>>;
}

export function finished<Model extends { status: Status }>(
  model: Model,
): LabFrame & { model: Model } {
  return { phase: 'fit', metrics: {}, status: model.status, model };
}

/** How far a run has got. */
export interface Course {
  /** The steps that the timeline can stop at. */
  steps: number[];
  /** Each metric at each of those steps, and NaN where a step did not report it. */
  history: Record<string, number[]>;
  /** Why the run stopped, or `running`. */
  status: Status;
}

/** A scene, and where in the run it is. */
export interface Still<Scene = unknown> {
  scene: Scene;
  step: number;
  phase: string;
  isAtEnd: boolean;
  warnings: Warning[];
}

export interface Report {
  course: Course;
  still?: Still;
}
