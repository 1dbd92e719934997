import { count, percent } from '../../src/format.ts';
import type { Content, Lab } from '../../src/frame/lab.ts';
import { historyPlot } from '../../src/plot/history.ts';
import { errorFigures } from '../../src/points/mistakes.ts';
import { pointsKey } from '../../src/points/settings.ts';
import { datasetsOf } from '../../src/points/sources.ts';
import { likenessPlot, slicePlot } from './bump-pictures.ts';
import type { Scene, Studies } from './compute.ts';
import { hingePlot, validationPlot } from './cost-pictures.ts';
import { formulas } from './formulas.ts';
import { challenges, experiments } from './guide.ts';
import styles from './lab.css?inline';
import lesson from './lesson.md';
import { planePlot } from './plane.ts';
import { settings, type Settings } from './settings.ts';
import { pullsTable, sortingPlot } from './string-pictures.ts';
import { validationError, type LabResult, type LabView } from './view.ts';

function describe({ scene: { iterations }, step, isAtEnd }: LabResult): string {
  if (isAtEnd) return `${count(iterations, 'pair')} adjusted.`;
  if (step === 0) return 'The first pair: one example of each class gets some weight.';
  return `${count(iterations, 'pair')} so far. Each shifts weight towards a badly placed example.`;
}

function dualHistory(view: LabView): Content {
  return historyPlot(view, {
    title: 'Training raises a floor under J, until they meet',
    series: { dual: { label: 'The floor', color: 'train' } },
    y: { label: 'The dual objective' },
  });
}

export default {
  settings,
  studies: {
    map: (values) =>
      values.part === 'points' ? [pointsKey(values), values.kernel] : values.strings,
  },
  timeline: { pace: 4, describe },

  stage(view) {
    const { scene } = view;
    return scene.part === 'points'
      ? planePlot({ ...view, scene })
      : sortingPlot({ ...view, scene });
  },

  side(view) {
    const { scene } = view;
    if (scene.part === 'strings') return [pullsTable({ ...view, scene }), validationPlot(view)];
    return [validationPlot(view), scene.w ? hingePlot(view) : slicePlot({ ...view, scene })];
  },

  more(view) {
    const { scene } = view;
    if (scene.part === 'strings') return [hingePlot(view), dualHistory(view)];
    if (scene.w) return dualHistory(view);
    return [likenessPlot({ ...view, scene }), hingePlot(view), dualHistory(view)];
  },

  figures: (result) => [
    ...errorFigures(result.scene),
    { label: 'Support vectors', value: String(result.scene.landmarks.length) },
    { label: 'Cross-validated', value: percent(validationError(result)) },
  ],
  formulas,
  datasets: (values) => (values.part === 'points' ? datasetsOf(values) : []),
  lesson,
  experiments,
  challenges,
  styles,
} satisfies Lab<Settings, Scene, Studies>;
