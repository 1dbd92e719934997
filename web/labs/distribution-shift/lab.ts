import { html } from 'lit';
import { count, fixed, percent } from '../../src/format.ts';
import type { Figure, Lab, Result } from '../../src/frame/lab.ts';
import { pointEditor } from '../../src/points/editor.ts';
import { pointsKey } from '../../src/points/settings.ts';
import { beliefPlot, surprisePlot } from './chicken-pictures.ts';
import type { Scene, Studies } from './compute.ts';
import { chickenFormulas, worldFormulas } from './formulas.ts';
import { challenges, experiments } from './guide.ts';
import styles from './lab.css?inline';
import lesson from './lesson.md';
import { settings, type Settings } from './settings.ts';
import { accuracyPlot, anglePlot, windowPlot } from './week-charts.ts';
import { nameSpan, thenAndNow } from './world-pictures.ts';

type ShiftResult = Result<Settings, Scene, Studies>;

function describe({ scene, isAtEnd }: ShiftResult): string {
  if (scene.part === 'chicken') {
    if (isAtEnd) return `Day ${scene.day}: the farmer comes, and not with food.`;
    return `Day ${scene.day}: the farmer ${scene.mornings.at(-1) ? 'brings food' : 'forgets breakfast'}.`;
  }
  if (scene.week === 0) return 'Week 0: the model is trained on the past, and validated on it.';
  return `Week ${scene.week}: a model of ${nameSpan(scene.span)} meets ${count(scene.batch.length, 'new example')}.`;
}

function figures({ scene }: ShiftResult): Figure[] {
  if (scene.part === 'chicken') {
    return [
      { label: 'Right before today', value: percent(scene.record) },
      { label: 'Chance of food', value: percent(scene.belief) },
      { label: 'Fed today', value: scene.mornings.at(-1) ? 'Yes' : 'No' },
      { label: 'Surprise', value: `${fixed(scene.surprise)} bits` },
    ];
  }
  return [
    { label: 'Training accuracy', value: percent(scene.trainAccuracy) },
    { label: 'Validation accuracy', value: percent(scene.promised) },
    { label: 'Accuracy this week', value: percent(scene.accuracy) },
    { label: 'Mean of all weeks', value: percent(scene.meanAccuracy) },
  ];
}

function worldKey(values: Settings): unknown {
  const { drift, rotation, changeAt, batchSize, noise, dataSeed } = values;
  return [pointsKey(values), drift, rotation, changeAt, batchSize, noise, dataSeed];
}

export default {
  settings,
  studies: { policies: (values) => (values.part === 'world' ? worldKey(values) : undefined) },
  timeline: { pace: 4, describe },

  stage(view) {
    const { scene } = view;
    if (scene.part === 'chicken') return beliefPlot({ ...view, scene });
    const world = { ...view, scene };
    return html`<div class="weeks">
      ${pointEditor(world).tools}
      <div class="showcase">
        ${thenAndNow(world)}
        <div class="accuracy">${accuracyPlot(world)}</div>
      </div>
    </div>`;
  },

  side(view) {
    const { scene } = view;
    if (scene.part === 'chicken') return surprisePlot({ ...view, scene });
    return [anglePlot({ ...view, scene }), windowPlot({ ...view, scene })];
  },

  figures,
  formulas: ({ scene }) => (scene.part === 'world' ? worldFormulas(scene) : chickenFormulas(scene)),
  datasets: () => [],
  lesson,
  experiments,
  challenges,
  styles,
} satisfies Lab<Settings, Scene, Studies>;
