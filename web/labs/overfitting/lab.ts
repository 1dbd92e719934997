import { significant } from '../../src/format.ts';
import type { Figure, Lab, Result } from '../../src/frame/lab.ts';
import { pointsKey } from '../../src/points/settings.ts';
import { datasetsOf } from '../../src/points/sources.ts';
import { coefficientPlot, shrinkingPlot } from './coefficient-plots.ts';
import type { Scene, Studies } from './compute.ts';
import { degreePlot, lambdaPlot, learningPlot, tradeOffPlot } from './error-plots.ts';
import { formulas } from './formulas.ts';
import { challenges, experiments } from './guide.ts';
import lesson from './lesson.md';
import { chartedPenalty, hasTruth, settings, type Settings } from './settings.ts';
import { fanPlot, fitPlot, foldPlot } from './stage.ts';
import { foldRows, razorPlot } from './validation-plots.ts';

type Shown = Result<Settings, Scene, Studies>;

function describe({ scene, step, settings: values }: Shown): string {
  if (scene.part === 'folds') {
    return `Fold ${step + 1} of ${scene.errors.length}: fit the rest, then score on this fold. The held-out points take no part.`;
  }
  return hasTruth(values)
    ? `Sample ${step + 1}: the same x, with fresh noise on each y.`
    : `Sample ${step + 1}: the training points, drawn again with replacement.`;
}

function figures({ scene, studies }: Shown): Figure[] {
  const figure = (label: string, value: number): Figure => ({ label, value: significant(value) });
  const errors = [
    figure('Training error', scene.trainError),
    figure('Held-out error', scene.testError),
  ];
  if (scene.part === 'fan') {
    return [...errors, figure('Bias²', scene.biasSquared), figure('Variance', scene.variance)];
  }
  if (scene.part === 'folds') {
    const pick = String(studies.validation?.razor.simplest.degree ?? '–');
    return [
      ...errors,
      figure('Validation error', scene.mean),
      { label: 'The razor’s degree', value: pick },
    ];
  }
  const sizes = scene.theta.slice(1).map(Math.abs);
  const used = sizes.filter((size) => size > 0).length;
  return [
    ...errors,
    figure('Largest coefficient', Math.max(...sizes)),
    { label: 'Powers in use', value: `${used} of ${sizes.length}` },
  ];
}

function penalisedKey(values: Settings): unknown[] {
  return [pointsKey(values), values.penalty, values.penalty !== 'none' && values.lambda];
}

export default {
  settings,
  studies: {
    byDegree: (values) => (values.part === 'fan' ? undefined : penalisedKey(values)),
    validation: (values) =>
      values.part === 'folds' ? [penalisedKey(values), values.folds] : undefined,
    tradeOff: (values) =>
      values.part === 'fan' ? [penalisedKey(values), values.dataSeed] : undefined,
    byLambda: (values) =>
      values.part === 'fit'
        ? [pointsKey(values), values.degree, chartedPenalty(values)]
        : undefined,
    bySize: (values) => [penalisedKey(values), values.degree],
  },
  timeline: { pace: 1.5, describe, when: ({ part }) => part !== 'fit' },

  stage(view) {
    const { scene } = view;
    if (scene.part === 'folds') return foldPlot(view, scene);
    return scene.part === 'fan' ? fanPlot(view, scene) : fitPlot(view);
  },

  side(view) {
    const { scene } = view;
    if (scene.part === 'folds') return [foldRows(view, scene), razorPlot(view)];
    return scene.part === 'fan'
      ? [tradeOffPlot(view), learningPlot(view)]
      : [degreePlot(view), coefficientPlot(view)];
  },

  more(view) {
    const { part } = view.scene;
    if (part === 'folds') return [degreePlot(view), learningPlot(view)];
    return part === 'fit' ? [lambdaPlot(view), shrinkingPlot(view), learningPlot(view)] : [];
  },

  figures,
  formulas,
  datasets: datasetsOf,
  lesson,
  experiments,
  challenges,
} satisfies Lab<Settings, Scene, Studies>;
