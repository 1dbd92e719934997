import { GaussianNB, logLoss } from 'occam-ml';
import type { LabFrame, Run } from '../../src/compute/run.ts';
import { chickenScripts } from './scripts.ts';
import type { Settings } from './settings.ts';

export interface ChickenScene {
  part: 'chicken';
  day: number;
  /** 1 if food came and 0 if not, for each morning up to and including today's. */
  mornings: number[];
  /** The mornings before today that the chicken remembers. */
  remembered: number[];
  /** The chance that it gave to food today, before it saw. */
  belief: number;
  /** In bits. */
  surprise: number;
  /** The share of earlier mornings on which what it thought likelier came true. */
  record: number;
}

interface Morning extends LabFrame {
  model: GaussianNB;
  remembered: number[];
}

/** Laplace's rule is naive Bayes's class prior, after one imagined morning of each kind. */
function learnFrom(remembered: number[]): GaussianNB {
  const y = [0, 1, ...remembered];
  return new GaussianNB().fit([...y.keys()], y);
}

export function raiseChicken({
  lastDay,
  memory,
  skipped,
}: Settings): Run<Settings, ChickenScene, Morning> {
  const mornings = Array.from({ length: lastDay }, (_, index) =>
    Number(index + 1 < lastDay && !skipped.includes(index + 1)),
  );

  function* frames(): Generator<Morning> {
    for (let today = 0; today < lastDay; today++) {
      const remembered = mornings.slice(Math.max(0, today - memory), today);
      const model = learnFrom(remembered);
      const [hungry, belief] = model.classPrior;
      const chances = [
        [hungry, belief],
        [belief, hungry],
      ];
      // The mirror image has the same loss, and shows the metric both classes.
      const surprise = logLoss([mornings[today], 1 - mornings[today]], chances) / Math.LN2;
      const status = today + 1 < lastDay ? 'running' : 'finished';
      yield { phase: 'morning', status, model, remembered, metrics: { belief, surprise } };
    }
  }

  return {
    frames: frames(),

    scene({ frame: { remembered, metrics }, trail, step }) {
      const right = trail
        .slice(0, -1)
        .filter((earlier, index) => Number(earlier.metrics['belief'] >= 0.5) === mornings[index]);
      return {
        part: 'chicken',
        day: step + 1,
        mornings: mornings.slice(0, step + 1),
        remembered,
        belief: metrics['belief'],
        surprise: metrics['surprise'],
        record: right.length / step,
      };
    },

    takeAway: ({ frame: { model, remembered }, trail }) => ({
      table: {
        columns: ['day', 'chance_of_food', 'fed'],
        rows: trail.map(({ metrics }, index) => [index + 1, metrics['belief'], mornings[index]]),
      },
      model,
      variables: { remembered },
      ...chickenScripts,
    }),
  };
}
