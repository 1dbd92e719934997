import { DecisionTreeClassifier, type DecisionTreeClassifierOptions } from 'occam-ml';
import type { LabFrame, Run } from '../../src/compute/run.ts';
import { makePoints, positionsOf } from '../../src/points/make.ts';
import { sourceOf, type Point } from '../../src/points/sources.ts';
import { accuraciesOf, examplesOf, splitBiopsies, type Accuracies } from './examples.ts';
import { takeAwayOf } from './scripts.ts';
import type { Settings } from './settings.ts';

export interface TreeNode {
  /** The child for "yes", or −1 at a leaf. The child for "no" is the next node. */
  yes: number;
  feature: number;
  threshold: number;
  samples: number;
  /** The training examples of each class. */
  counts: number[];
  impurity: number;
  prediction: number;
}

export type Rule = ReturnType<DecisionTreeClassifier['rules']>[number];

export interface TreeScene extends Accuracies {
  part: 'tree';
  features: string[];
  classes: readonly string[];
  nodes: TreeNode[];
  /** Each node's `yes` in the finished tree, which gives the diagram places that do not move. */
  plan: Int32Array;
  /** The node that this step split. */
  newest: number | undefined;
  questions: number;
  rules: Rule[];
  importances: Float64Array;
  /** With two features. */
  points: readonly Point[];
  predicted: number[];
  /** With all 30: a held-out biopsy. */
  followed: { values: number[]; label: number; leaf: number } | undefined;
}

type TreeFrame = LabFrame & { model: DecisionTreeClassifier };

function nodesOf(model: DecisionTreeClassifier, classCount: number): TreeNode[] {
  const { childrenLeft, feature, threshold, nNodeSamples, impurity, classes } = model;
  return model.value.toArray().map((shares, node) => {
    const counts = Array.from({ length: classCount }, (_, group) =>
      Math.round(nNodeSamples[node] * (shares[classes.indexOf(group)] ?? 0)),
    );
    return {
      yes: childrenLeft[node],
      feature: feature[node],
      threshold: threshold[node],
      samples: nNodeSamples[node],
      counts,
      impurity: impurity[node],
      prediction: counts.indexOf(Math.max(...counts)),
    };
  });
}

export async function growTree(settings: Settings): Promise<Run<Settings, TreeScene, TreeFrame>> {
  const drawing = settings.part === 'two' ? await makePoints(settings) : undefined;
  const examples = drawing
    ? examplesOf(drawing, sourceOf(settings))
    : await splitBiopsies(settings.splitSeed);
  const { features, classes, X, y, Xtest, ytest } = examples;
  const { criterion, minSamplesLeaf, maxLeafNodes } = settings;
  const optionsAt = (questions: number): DecisionTreeClassifierOptions =>
    questions > 0
      ? { criterion, minSamplesLeaf, maxLeafNodes: questions + 1 }
      : { criterion, minSamplesSplit: X.length + 1 };
  const steps = new DecisionTreeClassifier(optionsAt(maxLeafNodes - 1)).steps(X, y);
  const splits = [...steps].filter(({ phase }) => phase === 'split');
  const root: TreeFrame = {
    phase: 'root',
    metrics: {},
    status: splits.length > 0 ? 'running' : 'finished',
    model: new DecisionTreeClassifier(optionsAt(0)).fit(X, y),
  };
  const frames = [root, ...splits];

  return {
    frames,
    measure: ({ model }) => ({ ...accuraciesOf(model, examples) }),

    scene({ frame: { model, metrics }, step, settings: { biopsy } }) {
      const values = Xtest[biopsy - 1];
      return {
        part: 'tree',
        ...accuraciesOf(model, examples),
        features,
        classes,
        nodes: nodesOf(model, classes.length),
        plan: frames.at(-1)!.model.childrenLeft,
        newest: metrics['node'],
        questions: step,
        rules: model.rules({ featureNames: features }),
        importances: model.featureImportances,
        points: drawing?.points ?? [],
        predicted: drawing ? model.predict(positionsOf(drawing.points)).map(Number) : [],
        followed: drawing
          ? undefined
          : { values, label: ytest[biopsy - 1], leaf: model.apply([values])[0] },
      };
    },

    takeAway: ({ frame, step }) =>
      takeAwayOf('DecisionTreeClassifier', optionsAt(step), frame.model, examples),
  };
}
