import { html } from 'lit';
import { count, percent, significant } from '../../src/format.ts';
import type { Content, Figure, Lab } from '../../src/frame/lab.ts';
import { historyPlot } from '../../src/plot/history.ts';
import { errorFigures } from '../../src/points/mistakes.ts';
import { datasetsOf } from '../../src/points/sources.ts';
import type { Scene } from './compute.ts';
import { formulas } from './formulas.ts';
import { challenges, experiments } from './guide.ts';
import styles from './lab.css?inline';
import lesson from './lesson.md';
import { ownClassifiers, planePlot } from './plane.ts';
import { lossPlot, sigmoidPlot, weightsPlot } from './score-pictures.ts';
import { pointsOf, settings, type Settings } from './settings.ts';
import { confusionTable, curvePlot } from './threshold-pictures.ts';
import type { LabResult, LabView } from './view.ts';

function describe({ step, course, isAtEnd }: LabResult): string {
  if (step === 0) return 'The first weights are random, and so is the boundary.';
  const costs = course.history['cost'].slice(0, course.steps.indexOf(step) + 1);
  const isAbove = (earlier: number): boolean => costs.at(-1)! > 1.0001 * earlier;
  if (!isAtEnd) {
    const hasRisen = isAbove(costs.at(-2)!);
    return `Step ${step}: ${hasRisen ? 'it overshot, and J rose. Try a smaller α.' : 'J fell.'}`;
  }
  const overshoots = course.status !== 'converged' && costs.some(isAbove);
  return `${count(step, 'step')}.${overshoots ? ' They overshoot: α is too large.' : ''}`;
}

function figures({ scene, settings: { part } }: LabResult): Figure[] {
  const ofEach = (measure: 'precision' | 'recall'): Figure[] => [
    { label: `Training ${measure}`, value: percent(scene.train.ranking?.[measure] ?? NaN) },
    { label: `Held-out ${measure}`, value: percent(scene.test.ranking?.[measure] ?? NaN) },
  ];
  if (part === 'threshold')
    return [...errorFigures(scene), ...ofEach('precision'), ...ofEach('recall')];
  return [
    ...errorFigures(scene),
    { label: 'Cost J', value: significant(scene.cost) },
    { label: 'Features n', value: String(scene.probeFeatures.length) },
  ];
}

function lossHistory(view: LabView): Content {
  return historyPlot(view, {
    title: 'The mean loss, step by step',
    series: {
      trainLoss: { label: 'Training', color: 'train' },
      testLoss: { label: 'Held out', color: 'test' },
    },
    y: { label: 'Loss' },
  });
}

export default {
  settings,
  timeline: { pace: 6, describe, when: ({ part }) => part !== 'threshold' },

  stage(view) {
    if (view.settings.part !== 'threshold') return planePlot(view);
    return html`<div class="with-curves">
      ${planePlot(view)} ${curvePlot(view, 'roc')} ${curvePlot(view, 'precisionRecall')}
    </div>`;
  },

  side(view) {
    const { part } = view.settings;
    if (part === 'classes') return ownClassifiers(view);
    return part === 'fit'
      ? [sigmoidPlot(view), lossHistory(view)]
      : [confusionTable(view), sigmoidPlot(view)];
  },

  more(view) {
    const { part } = view.settings;
    if (part === 'classes') return [confusionTable(view), lossHistory(view)];
    return part === 'fit' ? [lossPlot(view), weightsPlot(view)] : [];
  },

  figures,
  formulas,
  datasets: (values) => datasetsOf(pointsOf(values)),
  lesson,
  experiments,
  challenges,
  styles,
} satisfies Lab<Settings, Scene>;
