import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const cost = 'Training cost J';

function costByHand({ points, clusters, centres }) {
  const squares = points.flatMap(({ x, y, isTest }, i) =>
    isTest ? [] : [(x - centres[clusters[i]][0]) ** 2 + (y - centres[clusters[i]][1]) ** 2],
  );
  return squares.reduce((sum, square) => sum + square) / squares.length;
}

test('steps through assign and update, and J, worked by hand, never rises', async () => {
  const lab = await (await site.open('k-means')).press('Back to the start');
  let before = Infinity;
  for (const expected of ['seed', 'update', 'assign', 'update']) {
    const { scene, phase } = await lab.result();
    expect(phase).toBe(expected);
    expect(await lab.figure(cost)).toBe(Number(costByHand(scene).toPrecision(3)));
    expect(scene.cost).toBeLessThanOrEqual(before);
    before = scene.cost;
    await lab.press('Step forward');
  }
  await lab.press('Step back');
  expect((await lab.result()).scene.cost).toBe(before);
});

describeLab(site, 'k-means', {
  states: ['part=photo', 'data=penguins&nClusters=3&nInit=3', 'step=3'],
  experiments: {
    async 'Get stuck'(lab, opening) {
      expect(await lab.figure(cost)).toBeGreaterThan(2 * opening.scene.cost);
    },
    async 'Escape with restarts'(lab, opening) {
      const { scene, course } = await lab.result();
      expect(scene.cost).toBeCloseTo(opening.scene.cost, 2);
      expect(course.history.cost.filter((value, i, all) => value > all[i - 1] + 0.01)).toHaveLength(
        5,
      );
    },
    async 'Strand a centre'(lab) {
      expect(await lab.figure('Clusters')).toBe(3);
      expect(await (await lab.set('emptyCluster', 'Re-seeded')).figure('Clusters')).toBe(4);
    },
    async 'Give it the wrong shape'(lab) {
      const { points, clusters } = (await lab.result()).scene;
      expect(new Set(points.map(({ label }, i) => `${label} in ${clusters[i]}`)).size).toBe(4);
    },
    async 'Paint with four colours'(lab) {
      expect(await lab.figure('Bits for a pixel')).toBe(2);
      expect(
        (await lab.figure('Original size')) / (await lab.figure('Size, with palette')),
      ).toBeCloseTo(12, 0);
    },
  },
  challenges: {
    async 'Count the groups'(lab) {
      await lab.set('data', 'Mystery (simulated)');
      await lab.set('nInit', 10);
      for (const k of [5, 6, 8]) await lab.set('nClusters', k);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('nClusters', 7);
    },
    async 'Set a trap'(lab) {
      // Two centres in one blob, and one between two others.
      const near = async ([x, y]) =>
        (await lab.result()).scene.centres.find(([a, b]) => Math.hypot(a - x, b - y) < 0.6);
      await lab.drag(await near([2.7, 1.6]), [-3.4, 1]);
      await lab.drag(await near([2, -1.5]), [2.4, 0]);
      await lab.toEnd();
    },
    async 'Squeeze the photo'(lab) {
      await lab.set('part', 'Compress a photo');
      await lab.set('colours', 14);
    },
  },
});
