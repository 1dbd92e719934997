import type { TemplateResult, nothing } from 'lit';
import type manifest from '../../../data/manifest.json';
import type { FileKind } from '../compute/files.ts';
import type { Course, Still } from '../compute/run.ts';
import type { Setting } from './settings.ts';

/** The half of a lab that runs in the page: its lab.ts exports one `Lab` as its default. */

export type Content = TemplateResult | typeof nothing | readonly Content[];

/** A scene, with everything that it was worked out from. */
export interface Result<Settings, Scene, Studies = unknown> extends Still<Scene> {
  settings: Settings;
  course: Course;
  /** What each study has found so far for these settings. */
  studies: Partial<Studies>;
}

export interface View<Settings, Scene, Studies = unknown> extends Result<Settings, Scene, Studies> {
  /** The settings as they are now, which the scene may lag. Draw what is being dragged from these. */
  latest: Settings;
  /** Given a step, it also pauses there: for an edit to that step, even if it is now the last. */
  set: (changes: Partial<Settings>, pauseAt?: number) => void;
  /** Moves the timeline to a step, or to the end. */
  seek: (step?: number) => void;
  /** `set` refuses a change to a setting that a teacher has locked, so do not invite one. */
  isLocked?: (name: string) => boolean;
  /** Downloads a file of "Take it away", from a button of the lab's own. */
  save: (kind: FileKind, button: Element) => void;
  /** The run kept for comparison. Its settings, even its part of the lab, may differ. */
  pinned: Result<Settings, Scene, Studies> | undefined;
  /** The term of a formula that is being pointed at. */
  highlight: string | undefined;
}

export interface Figure {
  label: string;
  /** Already formatted. See format.ts. */
  value: string;
}

export interface Formula {
  title: string;
  /** TeX as maths/typeset.ts knows it, a line each. `\term{name}{…}` marks a term. It wraps at `=` or `\allowbreak`. */
  lines: string[];
  /** What each marked term measures. Pointing at one sets the view's `highlight`. */
  terms?: Record<string, string>;
}

export interface Experiment<Settings> {
  title: string;
  lookFor: string;
  /** Applied over the opening settings. */
  settings: Partial<Settings>;
  /** Plays the run from its start, in place of showing its end. */
  play?: boolean;
}

/** A number in a challenge's goal that a teacher may change. It is in the goal's own units. */
export interface Threshold {
  label: string;
  initial: number;
  min: number;
  max: number;
  /** A whole step allows only whole numbers. */
  step: number;
}

export interface Challenge<Settings, Scene, Studies> {
  /** Embeds and saved progress name a challenge by its title, so keep it once it is published. */
  title: string;
  /** `{name}` stands for the threshold of that name. */
  goal: string;
  thresholds?: Record<string, Threshold>;
  isWon(result: Result<Settings, Scene, Studies>, thresholds: Record<string, number>): boolean;
}

export type DatasetName = keyof typeof manifest;

export interface Lab<Settings, Scene, Studies = unknown> {
  settings: { [Name in keyof Settings]: Setting<Settings[Name]> };
  /** A study starts again whenever its key changes, and does not run while its key is undefined. */
  studies?: { [Name in keyof Studies]: (settings: Settings) => unknown };
  timeline?: {
    /** Steps in a second of playing. */
    pace: number | ((settings: Settings) => number);
    /** Says what the step shown did, in a few words. */
    describe(result: Result<Settings, Scene, Studies>): string;
    /** Leave it out if every part of the lab has steps. */
    when?(settings: Settings): boolean;
  };
  /** The main picture. */
  stage(view: View<Settings, Scene, Studies>): Content;
  /** One or two small pictures, beside the stage. */
  side?(view: View<Settings, Scene, Studies>): Content;
  /** Further pictures, in a grid below. */
  more?(view: View<Settings, Scene, Studies>): Content;
  figures(result: Result<Settings, Scene, Studies>): Figure[];
  formulas(result: Result<Settings, Scene, Studies>): Formula[];
  /** The real data in use, whose terms and credit are shown. */
  datasets(settings: Settings): DatasetName[];
  /** Settings that keep the lab off data with restricted terms. The embed builder offers them. */
  unrestricted?: { label: string; settings: Partial<Settings> };
  /** What the CSV holds, for its file's name. The default is `data`. */
  tableName?(result: Result<Settings, Scene, Studies>): string;
  /** Set it if no part of the lab has a model in scikit-learn. */
  lacksPython?: boolean;
  /** `import lesson from './lesson.md'`. */
  lesson: string;
  experiments: Experiment<Settings>[];
  challenges: Challenge<Settings, Scene, Studies>[];
  /** `import styles from './lab.css?inline'`. */
  styles?: string;
}

export type AnyLab = Lab<Record<string, unknown>, unknown, Record<string, unknown>>;
export type AnyResult = Result<Record<string, unknown>, unknown, Record<string, unknown>>;
