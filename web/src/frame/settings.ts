import type { AlgorithmSchema } from 'occam-ml';
import { plain } from '../format.ts';

/** What a lab's state is made of. One declaration gives the control, the link and the limits. */

export type Values = Record<string, unknown>;

export interface Presentation {
  /** Without a label there is no control: the lab's own pictures set the value. */
  label?: string;
  symbol?: string;
  help?: string;
  /** Three to five controls show. The others go under one of these headings, folded away. */
  fold?: 'Data' | 'More settings';
  /** Shows the control only while this holds. */
  when?: (values: Values) => boolean;
  /**
   * `training` starts the run again. `live` may also change in mid-run. `scene` keeps the run and
   * asks it for a new scene. `drawing` never reaches the worker.
   */
  affects?: 'training' | 'live' | 'scene' | 'drawing';
  /** Settings that go back to their initial values when this one changes. */
  resets?: readonly string[];
  /** The learner's own words or tastes: in a link that they copy, but never in the address bar. */
  personal?: boolean;
}

export interface SliderShape {
  min: number;
  max: number;
  /** A whole step allows only whole numbers. */
  step?: number;
  /** The slider's stops, if not evenly spaced. See `logStops`. */
  stops?: readonly number[];
  format?: (value: number) => string;
  /** The most that the data has to give. The slider ends there, and shows no higher value. */
  reach?: (values: Values) => number | undefined;
}

export type Control =
  | ({ kind: 'slider'; format: (value: number) => string } & SliderShape)
  | { kind: 'choice' | 'tabs'; choices: Record<string, string> }
  // Made by `ownData`, and read by `offersOf`.
  | { kind: 'own'; offer: object }
  | { kind: 'toggle' | 'seed' };

export interface Setting<Value = unknown> extends Presentation {
  initial: Value;
  control?: Control;
  /** Reads a link's text, which may be anything. Gives undefined unless it is a legal value. */
  read(text: string): Value | undefined;
  write(value: Value): string;
}

export type Settings = Record<string, Setting>;
export type ValuesOf<Declared extends Settings> = {
  [Name in keyof Declared]: Declared[Name]['initial'];
};

export function isSame(setting: Setting, one: unknown, other: unknown): boolean {
  if (one === other || setting.control?.kind === 'own') return one === other;
  return setting.write(one) === setting.write(other);
}

export function readNumber(
  text: string,
  min: number,
  max: number,
  isWhole = false,
): number | undefined {
  const value = text.trim() === '' ? NaN : Number(text);
  return value >= min && value <= max && (!isWhole || Number.isInteger(value)) ? value : undefined;
}

export function slider(spec: Presentation & SliderShape & { initial: number }): Setting<number> {
  const { min, max, step, stops, format = plain, reach } = spec;
  return {
    ...spec,
    control: { kind: 'slider', min, max, step, stops, format, reach },
    read: (text) => readNumber(text, min, max, Number.isInteger(step)),
    write: String,
  };
}

/** 1, 2, 5, 10… or 1, 3, 10…, for a slider over several powers of ten. */
export function logStops(
  min: number,
  max: number,
  leads = [1, 2, 5],
): Pick<SliderShape, 'min' | 'max' | 'stops'> {
  const stops = Array.from({ length: 31 }, (_, index) => index - 15)
    .flatMap((power) => leads.map((lead) => Number(`${lead}e${power}`)))
    .filter((stop) => stop >= min && stop <= max);
  return { min, max, stops };
}

/** `tabs` switches between the parts of a lab, above its stage. */
export function choice<Word extends string>(
  spec: Presentation & { choices: Record<Word, string>; initial: NoInfer<Word>; tabs?: boolean },
): Setting<Word> {
  return {
    ...spec,
    control: { kind: spec.tabs ? 'tabs' : 'choice', choices: spec.choices },
    read: (text) => (Object.hasOwn(spec.choices, text) ? (text as Word) : undefined),
    write: String,
  };
}

export function toggle(spec: Presentation & { initial: boolean }): Setting<boolean> {
  return {
    ...spec,
    control: { kind: 'toggle' },
    read: (text) => (text === 'true' ? true : text === 'false' ? false : undefined),
    write: String,
  };
}

/** A button that draws again, by going on to the next seed. */
export function seed(spec: Presentation & { initial?: number }): Setting<number> {
  return {
    initial: 0,
    ...spec,
    control: { kind: 'seed' },
    read: (text) => readNumber(text, 0, 1e9, true),
    write: String,
  };
}

export function text(spec: Presentation & { initial: string; maxLength: number }): Setting<string> {
  return {
    ...spec,
    read: (given) => (given.length <= spec.maxLength ? given : undefined),
    write: String,
  };
}

/** A list of numbers, in groups of `per`: dragged positions, chosen rows, edited weights. */
export function numbers(
  spec: Presentation & {
    initial?: readonly number[];
    min: number;
    max: number;
    maxCount: number;
    per?: number;
    whole?: boolean;
  },
): Setting<readonly number[]> {
  return {
    initial: [],
    ...spec,
    read(given) {
      const parts = given === '' ? [] : given.split('_');
      if (parts.length > spec.maxCount || parts.length % (spec.per ?? 1) !== 0) return undefined;
      const values = parts.map((part) => readNumber(part, spec.min, spec.max, spec.whole));
      return values.every((value) => value !== undefined) ? values : undefined;
    },
    write: (values) => values.join('_'),
  };
}

interface Declared {
  initial: number;
  help: string | undefined;
  affects: 'live' | 'training';
  step?: number;
}

/** An algorithm's own declaration of an option, to spread into a setting of the same name. */
export function declared({ schema }: { schema: AlgorithmSchema }, name: string): Declared {
  const option = schema.options.members?.find((member) => member.name === name);
  if (!option) throw new Error(`${schema.name} has no option ${name}.`);
  const isWhole = [option.type, ...(option.type.of ?? [])].some(({ kind }) => kind === 'integer');
  return {
    initial: option.default as number,
    help: option.help,
    affects: option.live ? 'live' : 'training',
    ...(isWhole && { step: 1 }),
  };
}
