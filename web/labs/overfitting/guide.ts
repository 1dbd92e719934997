import type { Challenge, Experiment } from '../../src/frame/lab.ts';
import type { Scene, Studies } from './compute.ts';
import { settings as declared, maxDegree, type Settings } from './settings.ts';

export const experiments: Experiment<Settings>[] = [
  {
    title: 'Make it underfit',
    lookFor:
      'A straight line cannot follow a wave. Both errors are high, and the learning curves meet high up: more data would not help.',
    settings: { degree: 1 },
  },
  {
    title: 'Rein it in with L2',
    lookFor:
      'Still degree 11, but the largest coefficient drops from over 700 to about 3. Training error rises a little, and held-out error falls ninefold.',
    settings: { penalty: 'l2', lambda: 0.01 },
  },
  {
    title: 'Prune it with L1',
    lookFor:
      'Six of the eleven coefficients are now exactly zero, and the held-out error is as low as with L2.',
    settings: { penalty: 'l1', lambda: 0.001 },
  },
  {
    title: 'Let the razor choose',
    lookFor:
      'Degree 5 has the lowest validation error, but degree 3 is within noise of it, so the razor picks 3.',
    settings: { part: 'folds', degree: 3 },
    play: true,
  },
  {
    title: 'Fan out the fits',
    lookFor:
      'Each sample gives a different curve, yet their mean is close to the truth: high variance, low bias. Then try degree 1, for the opposite.',
    settings: { part: 'fan', degree: 9 },
    play: true,
  },
];

function hasOpeningPoints(settings: Settings): boolean {
  const names = ['data', 'noise', 'size', 'testShare', 'dataSeed', 'drawn'] as const;
  return names.every((name) => settings[name] === declared[name].initial);
}

export const challenges: Challenge<Settings, Scene, Studies>[] = [
  {
    title: 'Tame degree 12',
    goal: 'On the opening points, bring the 5-fold validation error of degree 12 under 0.12.',
    isWon: ({ scene, settings }) =>
      scene.part === 'folds' &&
      hasOpeningPoints(settings) &&
      settings.degree === maxDegree &&
      settings.folds === 5 &&
      scene.mean < 0.12,
  },
  {
    title: 'Find the one true power',
    goal: 'Fit the parabola with degree 8 or more, so that x² is the only power in use.',
    isWon: ({ scene, settings }) =>
      settings.data === 'quadratic' &&
      !settings.drawn &&
      settings.degree >= 8 &&
      scene.theta.slice(1).every((value, index) => (value !== 0) === (index === 1)),
  },
  {
    title: 'Escape the trade-off',
    goal: 'On the wave, with no less noise, get both bias² and variance under 0.004 over all 40 samples.',
    isWon: ({ scene, settings, isAtEnd }) =>
      scene.part === 'fan' &&
      isAtEnd &&
      settings.data === 'sine' &&
      settings.noise >= declared.noise.initial &&
      scene.biasSquared < 0.004 &&
      scene.variance < 0.004,
  },
];
