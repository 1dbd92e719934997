import { percent, significant } from '../../src/format.ts';
import type { Figure, Lab, Result } from '../../src/frame/lab.ts';
import { errorFigures } from '../../src/points/mistakes.ts';
import { pointsKey } from '../../src/points/settings.ts';
import { datasetsOf } from '../../src/points/sources.ts';
import type { Scene, Studies } from './compute.ts';
import { limitFormulas, voteFormulas } from './formulas.ts';
import { challenges, experiments } from './guide.ts';
import styles from './lab.css?inline';
import lesson from './lesson.md';
import { boardPlot, boundOf, limitPlot } from './limit-pictures.ts';
import { settings, type Settings } from './settings.ts';
import { ballotPlot, eachKPlot, nameOf, votePlot } from './vote-pictures.ts';

function figures({ scene, settings: values }: Result<Settings, Scene, Studies>): Figure[] {
  if (scene.part === 'vote') {
    return [
      ...errorFigures(scene),
      { label: 'The query is called', value: nameOf(values, scene.winner) },
      { label: 'Reach of the vote', value: significant(scene.voters.at(-1)!.distance) },
    ];
  }
  return [
    ...errorFigures(scene),
    { label: 'Held out, at k = 1', value: percent(scene.nearestError) },
    { label: '2R*(1 − R*)', value: percent(boundOf(values.labelNoise)) },
  ];
}

function boardKey({ part, labelNoise, spread, boardSeed }: Settings, k: number): unknown {
  return part === 'limit' ? [labelNoise, spread, boardSeed, k] : undefined;
}

export default {
  settings,
  studies: {
    eachK: (values) =>
      values.part === 'vote' ? [pointsKey(values), values.labelNoise, values.metric] : undefined,
    nearestCurve: (values) => boardKey(values, 1),
    votingCurve: (values) =>
      values.nNeighbors > 1 ? boardKey(values, values.nNeighbors) : undefined,
  },

  stage(view) {
    const { scene } = view;
    return scene.part === 'vote' ? votePlot({ ...view, scene }) : limitPlot({ ...view, scene });
  },

  side(view) {
    const { scene } = view;
    return scene.part === 'vote'
      ? [ballotPlot({ ...view, scene }), eachKPlot({ ...view, scene })]
      : boardPlot({ ...view, scene });
  },

  figures,
  formulas: ({ scene, settings: values }) =>
    scene.part === 'vote' ? voteFormulas(scene, values) : limitFormulas(values),
  datasets: (values) => (values.part === 'vote' ? datasetsOf(values) : []),
  lesson,
  experiments,
  challenges,
  styles,
} satisfies Lab<Settings, Scene, Studies>;
