import { choice, slider, toggle, type ValuesOf } from '../../src/frame/settings.ts';
import { pointSettings } from '../../src/points/settings.ts';
import { runnerNames, runners, type RunnerName } from './runners.ts';

const world = pointSettings({
  sources: ['moons', 'spirals', 'circles', 'xor', 'blobs'],
  size: 300,
  testShare: 0,
});

const titles = Object.fromEntries(runnerNames.map((name) => [name, runners[name].title]));

export const settings = {
  part: choice({
    label: 'Part',
    tabs: true,
    choices: { race: 'The race', world: 'Edit the world' },
    initial: 'race',
    affects: 'drawing',
  }),
  ...world,
  data: { ...world.data, label: 'World' },
  noise: slider({
    label: 'Noise',
    help: 'The standard deviation of an example about the point of the world that it is drawn around.',
    min: 0.05,
    max: 1,
    step: 0.05,
    initial: 0.5,
  }),
  size: { ...world.size, label: 'Points in the world' },
  // The world's points are never trained on or scored, so none needs holding out.
  testShare: { ...world.testShare, when: () => false },
  dataSeed: { ...world.dataSeed, resets: [] },
  tuned: toggle({
    label: 'Tune the complex models',
    help: 'Each shares its budget among three settings, and keeps the best on validation examples.',
    initial: false,
  }),
  follow: choice({
    label: 'Follow',
    choices: titles as Record<RunnerName, string>,
    initial: 'svm',
    affects: 'scene',
  }),
};

export type Settings = ValuesOf<typeof settings>;
