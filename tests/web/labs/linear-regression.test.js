import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const cost = 'Training cost J';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const trainingPoints = ({ points }) => points.filter(({ isTest }) => !isTest);

function costByHand(points, [intercept, slope]) {
  return mean(points.map(({ x, y }) => (intercept + slope * x - y) ** 2)) / 2;
}

function stepByHand(points, [intercept, slope], rate) {
  const errors = points.map(({ x, y }) => intercept + slope * x - y);
  const weighted = errors.map((error, row) => error * points[row].x);
  return [intercept - rate * mean(errors), slope - rate * mean(weighted)];
}

function exactByHand(points) {
  const [meanX, meanY] = ['x', 'y'].map((axis) => mean(points.map((point) => point[axis])));
  const slope =
    mean(points.map(({ x, y }) => (x - meanX) * (y - meanY))) /
    mean(points.map(({ x }) => (x - meanX) ** 2));
  return [meanY - slope * meanX, slope];
}

function expectNear(actual, expected, digits) {
  expected.forEach((value, index) => expect(actual[index]).toBeCloseTo(value, digits));
}

/** Drags both handles of the opening line, h(x) = 3 + 0.3x, on to another. */
async function dragLineTo(lab, [intercept, slope]) {
  for (const x of [0.3, 3.7]) await lab.drag([x, 3 + 0.3 * x], [x, intercept + slope * x]);
}

test('a dragged line starts the descent, whose steps agree with a hand calculation', async () => {
  const lab = await site.open('linear-regression');
  await dragLineTo(lab, [4, -0.5]);
  const { scene, step } = await lab.result();
  const points = trainingPoints(scene);
  expect(step).toBe(0);
  expectNear(scene.theta, [4, -0.5], 1);

  const first = stepByHand(points, scene.theta, 0.4);
  await lab.press('Step forward');
  expect(await lab.figure(cost)).toBe(Number(costByHand(points, first).toPrecision(3)));
  await lab.set('learningRate', 0.2);
  await lab.press('Step forward');
  expectNear((await lab.result()).scene.theta, stepByHand(points, first, 0.2), 10);
  await lab.press('Step back');
  expectNear((await lab.result()).scene.theta, first, 10);

  await lab.click([-1, 3], lab.page.locator('.side occam-plot'));
  expectNear((await lab.result()).scene.theta, [-1, 3], 1);
  await lab.toEnd();
  expectNear((await lab.result()).scene.theta, exactByHand(points), 1);
});

test('says what to do when the points cannot decide a slope', async () => {
  const link = `${site.url}index.html#/linear-regression?drawn=rs.rs.0`;
  const lab = await site.openLink(link, undefined, 'error');
  expect(await lab.page.getByRole('alert').innerText()).toContain('two different x');
});

describeLab(site, 'linear-regression', {
  states: ['part=houses', 'scaleX=true&step=2'],
  experiments: {
    async 'Take timid steps'(lab) {
      const { scene, course, step } = await lab.result();
      expect(step).toBe(1000);
      expect(course.history.cost).toEqual(course.history.cost.toSorted((a, b) => b - a));
      expect(scene.cost).toBeGreaterThan(1.5 * scene.lowestCost);
    },
    async 'Make it diverge'(lab) {
      const { scene, course } = await lab.result();
      expect(course.status).toBe('diverged');
      expect(course.history.cost).toEqual(course.history.cost.toSorted((a, b) => a - b));
      const sides = scene.path.slice(-3).map(([, slope]) => Math.sign(slope));
      expect(sides).toEqual([sides[0], -sides[0], sides[0]]);
      expect(Number.isFinite(scene.cost)).toBe(true);
    },
    async 'Round the valley'(lab, opening) {
      const { scene, step } = await lab.result();
      expectNear(scene.hessian.flat(), [1, 0, 0, 1], 10);
      expect(scene.cost).toBeCloseTo(opening.scene.cost, 4);
      expect(step).toBeLessThan(opening.step / 10);
    },
    async 'Fit a line to a curve'(lab) {
      const { scene } = await lab.result();
      expectNear(scene.theta, exactByHand(trainingPoints(scene)), 2);
      await lab.set('data', 'A line (simulated)');
      expect(scene.cost).toBeGreaterThan(3 * (await lab.figure(cost)));
    },
    async 'Nine features, unscaled'(lab) {
      const { scene, step } = await lab.result();
      expect(step).toBe(1000);
      for (const j of [6, 9]) expect(scene.theta[j] / scene.exactTheta[j]).toBeCloseTo(0, 3);
      await lab.set('houseRate', 2e-8);
      expect((await lab.result()).course.status).toBe('diverged');
    },
  },
  challenges: {
    async 'Fit it by eye'(lab) {
      await lab.set('showExact', false);
      await dragLineTo(lab, exactByHand(trainingPoints((await lab.result()).scene)));
    },
    async 'Arrive in one step'(lab) {
      await lab.set('learningRate', 1);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('scaleX', true);
    },
    async 'Ask three questions'(lab) {
      await lab.set('part', 'Many features');
      const unasked = ['Lot area', 'Remodelled', 'Garage size', 'Bathrooms', 'Bedrooms'];
      for (const name of [...unasked, 'Fireplaces']) {
        await lab.page.getByRole('checkbox', { name }).uncheck();
      }
      await lab.settle();
    },
  },
});
