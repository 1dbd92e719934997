import { count, fixed, significant, tex } from '../../src/format.ts';
import type { Figure, Formula, Lab, Result } from '../../src/frame/lab.ts';
import { historyPlot } from '../../src/plot/history.ts';
import { pointsKey } from '../../src/points/settings.ts';
import { datasetsOf } from '../../src/points/sources.ts';
import type { Scene, Studies } from './compute.ts';
import { challenges, experiments } from './guide.ts';
import lesson from './lesson.md';
import { colourSpace, originalPhoto, reducedPhoto } from './photo-pictures.ts';
import { clusterPlot, eachKPlot, startsPlot } from './point-pictures.ts';
import { settings, type Settings } from './settings.ts';

type KResult = Result<Settings, Scene, Studies>;

function describe({ scene, phase, isAtEnd, settings: { nInit, centres } }: KResult): string {
  const hasStarts = scene.part === 'points' && nInit > 1 && centres.length === 0;
  const start = hasStarts ? `Start ${scene.start + 1} of ${nInit}. ` : '';
  const thing = scene.part === 'points' ? 'point' : 'pixel';
  if (isAtEnd)
    return hasStarts ? `Start ${scene.start + 1} was the best.` : `${count(scene.round, 'round')}.`;
  if (phase === 'seed')
    return `${start}The first centres are placed, and each ${thing} joins the nearest.`;
  if (phase === 'update') return `${start}Update: each centre moves to the mean of its ${thing}s.`;
  return `${start}Assign: ${count(scene.moved, thing)} changed to a nearer centre.`;
}

function figures({ scene }: KResult): Figure[] {
  const cost = { label: 'Training cost J', value: significant(scene.cost) };
  if (scene.part === 'points') {
    return [
      cost,
      { label: 'Held-out cost J', value: significant(scene.testCost) },
      { label: 'Silhouette', value: fixed(scene.silhouette) },
      { label: 'Clusters', value: String(scene.centres.length) },
    ];
  }
  const [pixels, colours] = [scene.clusters.length, scene.palette.length];
  const bits = Math.ceil(Math.log2(colours));
  return [
    cost,
    { label: 'Bits for a pixel', value: `${bits} of 24` },
    {
      label: 'Size, with palette',
      value: `${significant((bits * pixels + 24 * colours) / 8000)} kB`,
    },
    { label: 'Original size', value: `${significant((3 * pixels) / 1000)} kB` },
  ];
}

function formulas({ scene }: KResult): Formula[] {
  const m = scene.part === 'points' ? scene.trainCount : scene.clusters.length;
  const cost = {
    title: 'The cost',
    lines: [
      String.raw`J = \frac{1}{m}\term{distances}{\sum_{i=1}^{m} \lVert x^{(i)} - \mu_{c^{(i)}} \rVert^2} = \frac{\term{distances}{${tex(scene.cost * m, 4)}}}{${tex(m, 1)}} = ${tex(scene.cost)}`,
    ],
    terms: { distances: 'The squared distance from each example to its centre' },
  };
  if (scene.part === 'photo' || scene.totals[0].count === 0) return [cost];
  const { count: size, x, y } = scene.totals[0];
  const update = {
    title: 'The update, for centre 1',
    lines: [
      String.raw`\term{centre}{\mu_1} := \frac{1}{m_1}\term{members}{\sum_{c^{(i)} = 1} x^{(i)}} = \frac{\term{members}{(${tex(x, 4)},\ ${tex(y, 4)})}}{${size}} = \term{centre}{(${tex(x / size)},\ ${tex(y / size)})}`,
    ],
    terms: { members: 'The sum of its points', centre: 'Where the centre goes' },
  };
  return [cost, update];
}

export default {
  settings,
  studies: {
    eachK: (values) => (values.part === 'points' ? pointsKey(values) : undefined),
    starts: (values) =>
      values.part === 'points' ? [pointsKey(values), values.nClusters] : undefined,
  },
  timeline: { pace: 1.6, describe },

  stage(view) {
    const { scene } = view;
    return scene.part === 'points'
      ? clusterPlot({ ...view, scene })
      : reducedPhoto(scene, view.highlight === 'distances');
  },

  side(view) {
    const { scene } = view;
    const history = historyPlot(view, {
      title: 'Within a start, J never rises',
      series: { cost: { label: 'Cost', color: 'train' } },
      y: { label: 'Cost J' },
    });
    return [
      history,
      scene.part === 'points' ? eachKPlot({ ...view, scene }, 'cost') : originalPhoto(scene),
    ];
  },

  more(view) {
    const { scene } = view;
    return scene.part === 'points'
      ? [startsPlot({ ...view, scene }), eachKPlot({ ...view, scene }, 'silhouette')]
      : colourSpace(scene);
  },

  figures,
  formulas,
  datasets: (values) =>
    values.part === 'points' ? datasetsOf(values) : values.photo ? [] : ['coffee'],
  lesson,
  experiments,
  challenges,
} satisfies Lab<Settings, Scene, Studies>;
