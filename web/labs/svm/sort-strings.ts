import { SVC, type Frame } from 'occam-ml';
import type { Moment, Run } from '../../src/compute/run.ts';
import { optionsOf } from './kernels.ts';
import { marginOf, type Margin } from './margin.ts';
import { scriptsFor } from './scripts.ts';
import type { Settings } from './settings.ts';
import { probeOf, stringSet, type StringExample, type StringSet } from './string-sets.ts';

export interface StringScene extends StringSet, Margin {
  part: 'strings';
  trainError: number;
  testError: number;
  /** The string that is being sorted, and its f. */
  probe: string;
  probeScore: number;
  /** K between it and each example. */
  likeness: Float64Array;
}

export function rowsOf(examples: StringExample[], isTest: boolean): [string[], number[]] {
  const rows = examples.filter((example) => example.isTest === isTest);
  return [rows.map(({ text }) => text), rows.map(({ label }) => label)];
}

export function sortStrings(settings: Settings): Run<Settings, StringScene, Frame<SVC>> {
  const set = stringSet(settings);
  const { examples } = set;
  const [[X, y], [Xtest, ytest]] = [false, true].map((isTest) => rowsOf(examples, isTest));

  function scene({ frame, settings: now }: Moment<Settings, Frame<SVC>>): StringScene {
    const { model } = frame;
    const probe = probeOf(now, set);
    const texts = [probe, ...examples.map(({ text }) => text)];
    const [probeScore, ...scores] = model.decisionFunction(texts) as Float64Array;
    return {
      part: 'strings',
      ...set,
      ...marginOf(frame, examples, scores),
      trainError: 1 - model.score(X, y),
      testError: 1 - model.score(Xtest, ytest),
      probe,
      probeScore,
      likeness: model.kernelValues([probe], texts.slice(1)).data,
    };
  }

  return {
    frames: new SVC(optionsOf(settings)).steps(X, y),
    scene,
    takeAway(moment) {
      const shown = scene(moment);
      return {
        table: {
          columns: ['string', 'class', 'held_out', 'f'],
          rows: examples.map(({ text, label, isTest }, i) => [
            text,
            label,
            isTest,
            shown.scores[i],
          ]),
        },
        model: moment.frame.model,
        variables: { X, y, Xtest, ytest },
        ...scriptsFor(moment, shown, false),
      };
    },
  };
}
