import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const rounded = (value) => Number(value.toPrecision(3));

/** From the 2 × 2 covariance matrix, in closed form. */
function byHand({ points }, angle) {
  const train = points.filter(({ isTest }) => !isTest);
  const [meanX, meanY] = [mean(train.map(({ x }) => x)), mean(train.map(({ y }) => y))];
  const centred = train.map(({ x, y }) => [x - meanX, y - meanY]);
  const [xx, xy, yy] = [
    [0, 0],
    [0, 1],
    [1, 1],
  ].map(([a, b]) => mean(centred.map((point) => point[a] * point[b])));
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
  return {
    error: xx * sin ** 2 - 2 * xy * sin * cos + yy * cos ** 2,
    least: (xx + yy) / 2 - Math.hypot((xx - yy) / 2, xy),
  };
}

test('the errors follow a turned axis and a dragged point, as worked by hand', async () => {
  const lab = await site.open('pca');
  const { scene: opening } = await lab.result();
  const [x, y] = opening.mean;
  await lab.page.getByLabel('The end of your axis').hover();
  await lab.page.mouse.down();
  await lab.page.mouse.move(...(await lab.screenPoint([x + 2, y + 2])), { steps: 4 });
  await lab.page.mouse.up();
  await lab.settle();
  expect((await lab.result()).settings.angle).toBe(45);
  expect(await lab.figure('Training error')).toBe(rounded(byHand(opening, 45).error));

  const [leftmost] = opening.points.filter(({ isTest }) => !isTest).toSorted((a, b) => a.x - b.x);
  const { scene } = await (await lab.drag([leftmost.x, leftmost.y], [-3.5, 2.5])).result();
  expect(scene.component.error).toBeGreaterThan(opening.component.error);
  expect(await lab.figure('Least training error')).toBe(rounded(byHand(scene, 45).least));
});

test('the 3-D view turns by keyboard', async () => {
  const lab = await site.open('pca', 'part=table&turn=0&tilt=0');
  const before = await lab.figure('Variance in view');
  const cursor = lab.page.locator('.stage .cursor');
  for (const key of ['Enter', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter'])
    await cursor.press(key);
  expect((await (await lab.settle()).result()).settings).toMatchObject({ turn: 24, tilt: 18 });
  expect(await lab.figure('Variance in view')).toBeLessThan(before);
});

describeLab(site, 'pca', {
  states: ['part=digits', 'part=table'],
  experiments: {
    async 'Take the worst axis'(lab) {
      const { axis, component, errors } = (await lab.result()).scene;
      expect(axis.angle - component.angle).toBeCloseTo(90, 0);
      expect(axis.error).toBeGreaterThanOrEqual(Math.max(...errors.map(([, error]) => error)));
      expect(axis.kept).toBeCloseTo(0.1, 1);
    },
    async 'PCA is not regression'(lab) {
      const { component, regression } = (await lab.result()).scene;
      expect(component.angle).toBeGreaterThan(regression.angle + 8);
      expect(component.error).toBeLessThan(regression.error);
      expect(regression.verticalError).toBeLessThan(component.verticalError);
    },
    async 'Keep 99%'(lab) {
      const { k, trainKept, testKept } = (await lab.result()).scene;
      expect(k / 784).toBeCloseTo(1 / 3, 1);
      expect([trainKept[k - 2] >= 0.99, trainKept[k - 1] >= 0.99]).toEqual([false, true]);
      expect(testKept[k - 1]).toBeLessThan(0.99);
      expect(testKept[k - 1]).toBeGreaterThan(0.97);
    },
    async 'Forget to standardise'(lab) {
      const { features, trainKept } = (await lab.result()).scene;
      expect(trainKept[0]).toBeGreaterThan(0.999);
      expect(features.find(({ name }) => name === 'Body mass (g)').weights[0]).toBeCloseTo(1, 3);
    },
    async 'See thirty features at once'(lab) {
      expect(await lab.figure('Kept, training')).toBeGreaterThan(60);
      const { rows } = (await lab.result()).scene;
      expect(mean(rows.map(({ z, label }) => Number(Number(z[0] > 0) === label)))).toBeGreaterThan(
        0.9,
      );
    },
  },
  challenges: {
    async 'Part the two lines'(lab) {
      for (const name of ['Erase', 'Clear all'])
        await lab.page.getByRole('button', { name }).click();
      await lab.page.mouse.move(...(await lab.screenPoint([-2, -2.4])));
      await lab.page.mouse.down();
      await lab.page.mouse.move(...(await lab.screenPoint([-2, 2.4])), { steps: 40 });
      await lab.page.mouse.up();
      await lab.settle();
    },
    async 'Find the simplest digit'(lab) {
      await lab.set('part', 'Rebuild digits');
      await lab.set('share', 0.65);
      await lab.set('digit', 'Only zeros');
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('digit', 'Only ones');
    },
    async 'Find the worst view'(lab) {
      await lab.set('part', 'View a table');
      await lab.set('turn', 90);
      await lab.set('tilt', 0);
    },
  },
});
