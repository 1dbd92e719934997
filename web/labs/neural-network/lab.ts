import { count, fixed, percent, significant } from '../../src/format.ts';
import type { Figure, Lab, Result } from '../../src/frame/lab.ts';
import { historyPlot } from '../../src/plot/history.ts';
import type { Scene } from './compute.ts';
import { diagram } from './diagram.ts';
import { digitStage, mistakePictures } from './digit-pictures.ts';
import { formulas } from './formulas.ts';
import { challenges, experiments } from './guide.ts';
import { isSurface } from './inputs.ts';
import styles from './lab.css?inline';
import lesson from './lesson.md';
import { outputPlot } from './output-plot.ts';
import { settings, type Settings } from './settings.ts';

function describe({ step, phase, scene, settings: now }: Result<Settings, Scene>): string {
  if (phase === 'edit') return `Epoch ${step}, with your edits. Play to train on from here.`;
  if (phase === 'start') return 'Epoch 0: nothing has been learned yet.';
  const examples =
    scene.part === 'points' ? count(scene.order.length, 'point') : count(now.digitCount, 'digit');
  return `Epoch ${step}, on ${examples}.`;
}

function figures({ scene, settings: { data } }: Result<Settings, Scene>): Figure[] {
  const { training, heldOut } = scene;
  const [score, format] =
    scene.part === 'points' && isSurface(data) ? ['R²', fixed] : ['error', percent];
  // A diverged R² has dozens of digits.
  const text = (value: number): string => (value < -99 ? significant(value, 2) : format(value));
  return [
    { label: 'Training loss', value: significant(training.loss) },
    { label: 'Held-out loss', value: significant(heldOut.loss) },
    { label: `Training ${score}`, value: text(training.score) },
    { label: `Held-out ${score}`, value: text(heldOut.score) },
  ];
}

export default {
  settings,
  timeline: { pace: ({ part }) => (part === 'digits' ? 4 : 15), describe },

  stage(view) {
    const { scene } = view;
    return scene.part === 'points'
      ? [outputPlot({ ...view, scene }), diagram({ ...view, scene })]
      : digitStage({ ...view, scene });
  },

  side(view) {
    const { scene, pinned } = view;
    const losses = historyPlot(
      { ...view, pinned: pinned?.scene.part === scene.part ? pinned : undefined },
      {
        title: 'Loss, epoch by epoch',
        series: {
          training: { label: 'Training', color: 'train' },
          heldOut: { label: 'Held out', color: 'test' },
        },
        xLabel: 'Epoch',
        y: { label: 'Loss L' },
      },
    );
    return scene.part === 'points' ? losses : [losses, mistakePictures({ ...view, scene })];
  },

  figures,
  formulas,
  datasets: ({ part }) => (part === 'digits' ? ['mnist'] : []),
  lesson,
  experiments,
  challenges,
  styles,
} satisfies Lab<Settings, Scene>;
