import { WordAligner } from 'occam-ml';
import { plain, whole } from '../../src/format.ts';
import {
  choice,
  declared,
  slider,
  text,
  toggle,
  type Values,
  type ValuesOf,
} from '../../src/frame/settings.ts';
import { ownColumns } from '../../src/own/table/setting.ts';

/** The first file of verses has this many. The rest are fetched only if they are asked for. */
export const pairsAtHand = 5000;
const allPairs = 29_578;
export const pairsShown = 12;
export const longestSentence = 200;
export const longestWord = 40;

const onAlign = (values: Values): boolean => values['part'] === 'align';
const chosenWords = ['pair', 'row', 'word', 'sentence'];

export const settings = {
  part: choice({
    label: 'Part',
    tabs: true,
    choices: { align: 'Align words', translate: 'Translate a sentence' },
    initial: 'align',
    affects: 'scene',
  }),
  pairs: slider({
    label: 'Sentence pairs',
    help: 'How many translated verses it learns from. Over 5,000 needs a download of 2 MB.',
    min: 30,
    max: allPairs,
    step: 1,
    stops: [30, 100, 300, 1000, 2000, pairsAtHand, 10_000, 20_000, allPairs],
    format: whole,
    initial: pairsAtHand,
    when: (values) => values['own'] === null,
  }),
  diagonal: choice({
    label: 'Pull of the diagonal',
    symbol: 'λ',
    help: 'How strongly a word prefers a source at its own place in the sentence.',
    choices: { none: 'None', learned: 'Learned', rigid: 'Rigid' },
    initial: 'learned',
    when: onAlign,
  }),
  fluency: slider({
    label: 'Fluency',
    symbol: 'w',
    help: 'The weight of the language model. At 0, each word is looked up by itself.',
    min: 0,
    max: 3,
    step: 0.1,
    format: plain,
    initial: 0.6,
    affects: 'scene',
    when: (values) => !onAlign(values),
  }),
  maxIter: slider({ ...declared(WordAligner, 'maxIter'), label: 'Rounds of EM', min: 1, max: 20 }),
  reverse: toggle({ label: 'Swap the languages', initial: false, resets: chosenWords }),
  own: ownColumns<'source' | 'target', string>(
    {
      roles: {
        source: { label: 'Sentences', kind: 'text' },
        target: { label: 'Their translations', kind: 'text' },
      },
      minRows: 3,
      maxRows: 50_000,
    },
    { label: 'Use your own pairs', resets: chosenWords },
  ),
  /** Which of the pairs on show is aligned, and which of its target words is worked through. */
  pair: slider({ min: 0, max: pairsShown - 1, step: 1, initial: 0, affects: 'scene' }),
  row: slider({ min: -1, max: 99, step: 1, initial: -1, affects: 'scene' }),
  /** While these are empty, the lab chooses. */
  word: text({ initial: '', maxLength: longestWord, affects: 'scene', personal: true }),
  sentence: text({ initial: '', maxLength: longestSentence, affects: 'scene', personal: true }),
};

export type Settings = ValuesOf<typeof settings>;
