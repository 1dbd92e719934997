import { idOf, type AnyChallenge } from '../frame/goals.ts';
import type { AnyLab } from '../frame/lab.ts';
import { readNumber } from '../frame/settings.ts';
import { initialState, type State } from '../frame/state.ts';
import { absent, linkTexts } from '../own/link.ts';
import { offersOf } from '../own/own.ts';
import { readParams, writeParams } from './link.ts';

const version = '1';
export const longestTitle = 120;
export const longestInstructions = 4000;

/** The panels that can be left out. The terms of the data cannot. */
export const panels = {
  transport: 'Play and timeline',
  figures: 'Figures',
  formulas: 'Formulas',
  side: 'Small plots',
  more: 'Further plots',
  experiments: 'Experiments',
  challenges: 'Challenges',
  lesson: 'Lesson',
  downloads: 'Downloads',
  actions: 'Undo, pin and link',
};
export type Panel = keyof typeof panels;

export const themes = { auto: 'System', light: 'Light', dark: 'Dark' };
export type Theme = keyof typeof themes;

/** How a teacher has set a lab up. Every form of embed carries it, in `params`. */
export interface Embed {
  start: State;
  /** Plain text. Empty for the lab's own. */
  title: string;
  instructions: string;
  theme: Theme;
  omitted: Panel[];
  /** Settings that keep their starting values, with their controls shown. */
  locked: string[];
  /** The same, with their controls hidden. */
  hidden: string[];
  /** The ids of the challenges that show and count. */
  challenges: string[];
  /** By a challenge's id, then by the threshold's name. */
  thresholds: Record<string, Record<string, number>>;
}

export function plainEmbed(lab: AnyLab, start = initialState(lab.settings)): Embed {
  return {
    start,
    title: '',
    instructions: '',
    theme: 'auto',
    omitted: [],
    locked: [],
    hidden: [],
    challenges: lab.challenges.map(idOf),
    thresholds: {},
  };
}

export function readThreshold(
  challenge: AnyChallenge | undefined,
  name: string,
  text: string,
): number | undefined {
  const declared = challenge?.thresholds ?? {};
  if (!Object.hasOwn(declared, name)) return undefined;
  const { min, max, step } = declared[name];
  return readNumber(text, min, max, Number.isInteger(step));
}

export interface Opening {
  embed: Embed;
  /** Whether there was a teacher's set-up, and not only a state. */
  isSetUp: boolean;
  /** Where a learner had got to, or else the start. */
  now: State;
  ignored: string[];
}

function readNow(params: string, lab: AnyLab, start: State): { state: State; ignored: string[] } {
  const now = readParams(params, lab.settings);
  const given = new URLSearchParams(params);
  // What a link leaves out for privacy is as the teacher had it.
  for (const [name, { personal, resets = [] }] of Object.entries(lab.settings)) {
    const isAbsent = given.get(name) === absent && lab.settings[name].control?.kind === 'own';
    const left = isAbsent
      ? [name, ...resets.filter((each) => !given.has(each))]
      : personal && !given.has(name)
        ? [name]
        : [];
    for (const each of left) now.state.values[each] = start.values[each];
  }
  return now;
}

/** Takes what is valid and lists the rest, so one mistake never undoes the other locks. */
export function readEmbed(params: string, lab: AnyLab): Opening {
  const embed = plainEmbed(lab);
  let isSetUp = false;
  let learners: string | undefined;

  function takeList(
    field: 'omitted' | 'locked' | 'hidden' | 'challenges',
    text: string,
    known: string[],
  ): boolean {
    const given = new Set(text.split(/[_,]/).filter((word) => word !== ''));
    (embed[field] as string[]) = known.filter((word) => given.has(word));
    return embed[field].length === given.size;
  }

  function takeThreshold(key: string, text: string): boolean {
    const [, id, name] = /^embed\.goal\.([^.]+)\.([^.]+)$/.exec(key) ?? [];
    const challenge = lab.challenges.find((each) => idOf(each) === id);
    const value = readThreshold(challenge, name, text);
    if (value !== undefined) embed.thresholds[id] = { ...embed.thresholds[id], [name]: value };
    return value !== undefined;
  }

  function take(key: string, text: string): boolean {
    if (key.split('.')[0] !== 'embed') return false;
    isSetUp = true;
    switch (key) {
      case 'embed':
        return text === version;
      case 'embed.title':
        embed.title = text.slice(0, longestTitle);
        return embed.title === text;
      case 'embed.instructions':
        embed.instructions = text.slice(0, longestInstructions);
        return embed.instructions === text;
      case 'embed.theme':
        if (Object.hasOwn(themes, text)) embed.theme = text as Theme;
        return embed.theme === text;
      case 'embed.omit':
        return takeList('omitted', text, Object.keys(panels));
      case 'embed.lock':
        return takeList('locked', text, Object.keys(lab.settings));
      case 'embed.hide':
        return takeList('hidden', text, Object.keys(lab.settings));
      case 'embed.challenges':
        return takeList('challenges', text, lab.challenges.map(idOf));
      case 'embed.now':
        learners = text;
        return true;
      default:
        return takeThreshold(key, text);
    }
  }

  const { state: start, ignored } = readParams(params, lab.settings, take);
  // A teacher's data came in the link, and so stays in it.
  for (const { name, own } of isSetUp ? offersOf(lab.settings, start.values) : []) {
    if (own) linkTexts.set(own, new URLSearchParams(params).getAll(name).at(-1)!);
  }
  const now = learners === undefined ? undefined : readNow(learners, lab, start);
  return {
    embed: { ...embed, start },
    isSetUp,
    now: now?.state ?? start,
    ignored: [...ignored, ...(now?.ignored ?? [])],
  };
}

/** `now` is where a learner has got to, as params. */
export function writeEmbed(embed: Embed, lab: AnyLab, now?: string): string {
  const params = new URLSearchParams(writeParams(embed.start, lab.settings, true));
  const fields = {
    embed: version,
    'embed.title': embed.title,
    'embed.instructions': embed.instructions,
    'embed.theme': embed.theme === 'auto' ? '' : embed.theme,
    'embed.omit': embed.omitted.join('_'),
    'embed.lock': embed.locked.join('_'),
    'embed.hide': embed.hidden.join('_'),
  };
  for (const [key, text] of Object.entries(fields)) if (text !== '') params.set(key, text);
  // Always listed, so that a challenge added to the lab later does not change a course's grades.
  params.set('embed.challenges', embed.challenges.join('_'));
  for (const id of embed.challenges) {
    for (const [name, value] of Object.entries(embed.thresholds[id] ?? {}))
      params.set(`embed.goal.${id}.${name}`, String(value));
  }
  if (now !== undefined) {
    const learners = new URLSearchParams(now);
    for (const { name, own } of offersOf(lab.settings, embed.start.values)) {
      if (own && learners.get(name) === params.get(name)) learners.set(name, absent);
    }
    params.set('embed.now', learners.toString());
  }
  return params.toString();
}
