import { RandomForestClassifier, type Frame } from 'occam-ml';
import type { Run } from '../../src/compute/run.ts';
import { accuraciesOf, splitBiopsies, type Accuracies } from './examples.ts';
import { takeAwayOf } from './scripts.ts';
import type { Settings } from './settings.ts';

export interface Voter {
  /** Each node's first child, or −1 at a leaf. */
  plan: number[];
  /** Where the followed biopsy ends up, and the class given to it there. */
  leaf: number;
  vote: number;
}

export interface ForestScene extends Accuracies {
  part: 'forest';
  features: string[];
  classes: readonly string[];
  trees: Voter[];
  questions: number;
  /** NaN without resampling. */
  outOfBag: number;
  importances: Float64Array;
  /** For each held-out biopsy: its class, and how many trees call it malignant. */
  heldOut: { label: number; votes: number }[];
}

type ForestFrame = Frame<RandomForestClassifier>;

export async function growForest(
  settings: Settings,
): Promise<Run<Settings, ForestScene, ForestFrame>> {
  const examples = await splitBiopsies(settings.splitSeed);
  const { features, classes, X, y, Xtest, ytest } = examples;
  const { nEstimators, maxFeatures, bootstrap, randomState } = settings;
  const options = { nEstimators, maxFeatures, bootstrap, randomState };

  // Every leaf is pure, so the forest's probability is a share of whole votes.
  const tallies: number[][] = [];
  const tallyOf = ({ model, metrics: { trees } }: ForestFrame): number[] =>
    (tallies[trees] ??= model
      .predictProba(Xtest)
      .toArray()
      .map(([, share]) => Math.round(share * trees)));

  return {
    frames: new RandomForestClassifier({ ...options, oobScore: bootstrap }).steps(X, y),
    measure: ({ model }) => ({ testAccuracy: model.score(Xtest, ytest) }),

    scene({ frame, trail, settings: { biopsy } }) {
      const { model, metrics } = frame;
      const { roots, childrenLeft } = model;
      const leaves = model.apply([Xtest[biopsy - 1]]).data;
      const soFar = trail.map((each) => tallyOf(each)[biopsy - 1]);
      return {
        part: 'forest',
        ...accuraciesOf(model, examples),
        features,
        classes,
        trees: Array.from(roots, (root, tree) => ({
          plan: Array.from(childrenLeft.subarray(root, roots[tree + 1]), (child) =>
            Math.max(-1, child - root),
          ),
          leaf: leaves[tree],
          vote: soFar[tree] - (soFar[tree - 1] ?? 0),
        })),
        questions: metrics['leaves'] - roots.length,
        outOfBag: metrics['oobScore'] ?? NaN,
        importances: model.featureImportances,
        heldOut: tallyOf(frame).map((votes, row) => ({ label: ytest[row], votes })),
      };
    },

    takeAway: ({ frame, step }) =>
      takeAwayOf(
        'RandomForestClassifier',
        { ...options, nEstimators: step + 1 },
        frame.model,
        examples,
      ),
  };
}
