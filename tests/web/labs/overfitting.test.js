import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const rounded = (value) => Number(value.toPrecision(3));
const trainingPoints = ({ points }) => points.filter(({ isTest }) => !isTest);

/** The least-squares line through some points, and its mean squared error on others. */
function lineErrorByHand(fitted, scored) {
  const [meanX, meanY] = ['x', 'y'].map((axis) => mean(fitted.map((point) => point[axis])));
  const slope =
    mean(fitted.map(({ x, y }) => (x - meanX) * (y - meanY))) /
    mean(fitted.map(({ x }) => (x - meanX) ** 2));
  return mean(scored.map(({ x, y }) => (meanY + slope * (x - meanX) - y) ** 2));
}

test('errors and folds agree with a hand calculation, after a point is dragged', async () => {
  const lab = await site.open('overfitting');
  const opening = await lab.result();
  const trainErrors = opening.studies.byDegree.map(({ train }) => train);
  expect(trainErrors).toEqual(trainErrors.toSorted((a, b) => b - a));

  await lab.click([1, 0.1], lab.page.locator('.side occam-plot').first());
  const [{ x, y }] = trainingPoints(opening.scene);
  await lab.drag([x, y], [0.2, 1.7]);
  const { scene } = await lab.result();
  const train = trainingPoints(scene);
  const heldOut = scene.points.filter(({ isTest }) => isTest);
  expect(train[0].y).toBeCloseTo(1.7, 1);
  expect(await lab.figure('Training error')).toBe(rounded(lineErrorByHand(train, train)));
  expect(await lab.figure('Held-out error')).toBe(rounded(lineErrorByHand(train, heldOut)));

  await lab.set('part', 'Cross-validate');
  await lab.set('folds', 4);
  await lab.press('Back to the start');
  await lab.press('Step forward');
  const { foldOf, curves } = (await lab.result()).scene;
  expect(curves).toHaveLength(2);
  const errors = [0, 1, 2, 3].map((fold) =>
    lineErrorByHand(
      train.filter((_, row) => foldOf[row] !== fold),
      train.filter((_, row) => foldOf[row] === fold),
    ),
  );
  expect(await lab.figure('Validation error')).toBe(rounded(mean(errors)));
  const variance = (mean(errors.map((error) => (error - mean(errors)) ** 2)) * 4) / 3;
  expect((await lab.result()).scene.standardError).toBeCloseTo(Math.sqrt(variance / 4), 10);
});

describeLab(site, 'overfitting', {
  states: ['part=folds&penalty=l1&lambda=0.01', 'part=fan&penalty=l2', 'data=houses'],
  experiments: {
    async 'Make it underfit'(lab) {
      const { scene, studies } = await lab.result();
      const { train, test: validation } = studies.bySize.at(-1);
      expect(Math.min(scene.trainError, scene.testError, train)).toBeGreaterThan(0.2);
      expect(validation / train).toBeCloseTo(1, 1);
    },
    async 'Rein it in with L2'(lab, opening) {
      const { scene } = await lab.result();
      expect(Math.max(...opening.scene.theta.map(Math.abs))).toBeGreaterThan(700);
      expect(await lab.figure('Largest coefficient')).toBeCloseTo(3, 1);
      expect(scene.trainError).toBeGreaterThan(opening.scene.trainError);
      expect(opening.scene.testError / scene.testError).toBeCloseTo(9, 0);
    },
    async 'Prune it with L1'(lab) {
      const { scene } = await lab.result();
      expect(scene.theta.filter((value) => value === 0)).toHaveLength(6);
      await lab.experiment('Rein it in with L2');
      expect(scene.testError).toBeCloseTo(await lab.figure('Held-out error'), 2);
    },
    async 'Let the razor choose'(lab) {
      const { scores } = (await lab.result()).studies.validation;
      const [best] = scores.toSorted((a, b) => a.mean - b.mean);
      expect(best.degree).toBe(5);
      expect(scores.find((score) => score.mean <= best.mean + best.standardError).degree).toBe(3);
      expect(await lab.figure('The razor’s degree')).toBe(3);
    },
    async 'Fan out the fits'(lab) {
      const { biasSquared, variance, noise } = (await lab.result()).scene;
      expect(variance).toBeGreaterThan(10 * biasSquared);
      // Least squares with p coefficients and m examples has a variance of noise × p / m.
      expect(variance / ((noise * 10) / 20)).toBeCloseTo(1, 0.5);
      await lab.set('degree', 1);
      expect(await lab.figure('Bias²')).toBeGreaterThan(10 * (await lab.figure('Variance')));
    },
  },
  challenges: {
    async 'Tame degree 12'(lab) {
      await lab.set('part', 'Cross-validate');
      await lab.set('degree', 12);
      await lab.set('penalty', 'L1');
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('lambda', 0.003);
    },
    async 'Find the one true power'(lab) {
      await lab.set('data', 'A parabola (simulated)');
      await lab.set('penalty', 'L1');
      await lab.set('lambda', 1);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('lambda', 0.1);
    },
    async 'Escape the trade-off'(lab) {
      await lab.set('part', 'Bias, variance');
      await lab.set('degree', 5);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('size', 400);
    },
  },
});
