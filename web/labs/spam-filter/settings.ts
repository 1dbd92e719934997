import { SpamFilter } from 'occam-ml';
import {
  choice,
  declared,
  logStops,
  numbers,
  slider,
  text,
  toggle,
  type Setting,
  type SliderShape,
  type ValuesOf,
} from '../../src/frame/settings.ts';
import { ownData } from '../../src/own/own.ts';
import type { Kind } from './mail.ts';

export const heldOutCount = 1200;
export const inboxCount = 40;
export const trainSizes = [20, 50, 100, 300, 1000, 4700];
export const [fewest, most] = [trainSizes[0], trainSizes.at(-1)!];
export const costs = logStops(0.01, 100).stops!;
export const maxLength = 2000;
export const classifiers = {
  bayes: 'Naive Bayes',
  logistic: 'Logistic regression',
  svm: 'Linear SVM',
};

/** With this many of each kind, the learner's mail takes the place of the lab's. */
export const fewestOfAKind = 5;

export function heldOutAmong(ownCount: number): number {
  return Math.min(heldOutCount, Math.ceil(ownCount / 4));
}

export interface AboutMail {
  trains: boolean;
  /** If it trains, how many of its messages are not held out. */
  available?: number;
}
export type OwnMail = { text: string; label: Kind | null }[];

/** Results are worked out for each stop, so a link may not fall between two. */
function stepped(
  stops: readonly number[],
  spec: Omit<Setting<number>, 'read' | 'write'> & Pick<SliderShape, 'reach'>,
): Setting<number> {
  return {
    ...slider({ ...spec, stops, min: stops[0], max: stops.at(-1)! }),
    read: (given) => stops.find((stop) => stop === Number(given)),
  };
}

const writing = (initial: string): Setting<string> =>
  text({ initial, maxLength, affects: 'scene', personal: true });

/** Places in the inbox. */
const marked = (): Setting<readonly number[]> =>
  numbers({ min: 0, max: inboxCount - 1, whole: true, maxCount: inboxCount, affects: 'scene' });

export const settings = {
  part: choice({
    label: 'Part',
    tabs: true,
    choices: { write: 'Write', bag: 'One bag', inbox: 'Inbox', mistakes: 'Mistakes' },
    initial: 'write',
    affects: 'scene',
  }),
  classifier: choice({
    ...declared(SpamFilter, 'classifier'),
    label: 'Classifier',
    choices: classifiers,
    initial: 'svm',
  }),
  trainSize: stepped(trainSizes, {
    label: 'Training messages',
    symbol: 'm',
    help: 'How much real mail the filter learns from.',
    initial: most,
    reach: ({ own }) => (own as { about: AboutMail } | null)?.about.available,
  }),
  cost: stepped(costs, {
    label: 'Cost of a false alarm',
    symbol: 'c',
    help: 'How many missed spams are as bad as one good message thrown away.',
    initial: 2,
    affects: 'scene',
  }),
  useCues: toggle({
    ...declared(SpamFilter, 'useCues'),
    label: 'Read style cues too',
    initial: false,
  }),
  own: ownData<AboutMail, OwnMail>({
    label: 'Use your own mail',
    takes: '.eml or .mbox files, or a table of texts and labels',
    accept: '.eml,.mbox,.zip,.csv,.tsv,.txt,.xlsx,.json,.jsonl',
    multiple: true,
    takesText: true,
    starts: { part: 'inbox' },
    resets: ['markedSpam', 'markedGood', 'opened'],
    explain: ({ trains }) => [
      trains
        ? 'The filter learns from most of it, and the rest is held out.'
        : `It is in the inbox, for the lab’s filter to judge. To train on it, bring at least ${fewestOfAKind} labelled messages of each kind.`,
    ],
  }),
  message: writing(
    'Dear friend, I think you have won a free holiday! Click here to claim it, as I said at the meeting.',
  ),
  first: writing('I do not want your money, I want the report.'),
  second: writing('I want your money, I do not want the report.'),
  markedSpam: marked(),
  markedGood: marked(),
  /** The held-out row that is being read. If the list shown lacks it, the first is read. */
  opened: slider({
    min: 0,
    max: heldOutCount + inboxCount - 1,
    step: 1,
    initial: 0,
    affects: 'scene',
  }),
};

export type Settings = ValuesOf<typeof settings>;
export type Classifier = Settings['classifier'];

/** Calling a message spam is the cheaper bet when its chance of spam is above this. */
export function thresholdFor(cost: number): number {
  return cost / (1 + cost);
}
