import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mapOf = (lab) => lab.page.locator('occam-plot', { hasText: 'Cross-validated error' });
const errorsOf = async (lab) => [
  await lab.figure('Training error'),
  await lab.figure('Held-out error'),
];

async function type(lab, text) {
  await lab.page.getByLabel('Type a string').fill(text);
  return lab.settle();
}

function expectSumOfBumps({
  scene: { points, landmarks, intercept, scores },
  settings: { sigma },
}) {
  const bump = (a, b) => Math.exp(-((a.x - b.x) ** 2 + (a.y - b.y) ** 2) / (2 * sigma ** 2));
  const byHand = points.map(
    (point) =>
      intercept + sum(landmarks.map(({ index, weight }) => weight * bump(point, points[index]))),
  );
  expect(scores).toEqual(byHand.map((score) => expect.closeTo(score, 6)));
}

test('is a sum of bumps at each step, and its map chooses C and σ from the training rows', async () => {
  const lab = await (await site.open('svm')).press('Back to the start');
  expect(await lab.figure('Support vectors')).toBe(2);
  expectSumOfBumps(await (await lab.press('Step forward')).result());

  await lab.toEnd();
  const chosen = await (await lab.click([6, 4], mapOf(lab))).result();
  expect(chosen.settings).toMatchObject({ C: 10, sigma: 0.5 });
  expectSumOfBumps(chosen);
  const { points, landmarks, hinge, squaredNorm } = chosen.scene;
  expect((10 * hinge + squaredNorm / 2) / chosen.course.history.dual.at(-1)).toBeCloseTo(1, 2);

  const { x, y } = points[landmarks[0].index];
  expect((await (await lab.click([x, y])).result()).settings.landmark).toBe(landmarks[0].index);
  await lab.press('Next landmark');
  expect((await lab.result()).settings.landmark).toBe(landmarks[1].index);

  const heldOut = points.find((point) => point.isTest && point.x < -3);
  const moved = await (await lab.drag([heldOut.x, heldOut.y], [3, -2])).result();
  expect(moved.settings.drawn.find((point) => point.y < -1.9 && point.x > 2.9).isTest).toBe(true);
  expect(moved.studies.map).toEqual(chosen.studies.map);
});

test('sorts a typed string, and shows likenesses that add up to its score', async () => {
  const lab = await type(await site.open('svm', 'part=strings'), 'Throw');
  expect(await lab.page.locator('.typing output').innerText()).toBe('English');
  const { probe, probeScore, examples, landmarks, intercept } = (await lab.result()).scene;
  const parts = (text, n) =>
    text
      .split('')
      .map((_, i) => text.slice(i, i + n))
      .filter(({ length }) => length === n);
  const matches = (a, b, n) =>
    sum(parts(a, n).map((part) => parts(b, n).filter((other) => other === part).length));
  const likeness = (a, b) =>
    sum([1, 2, 3].map((n) => matches(a, b, n) / Math.sqrt(matches(a, a, n) * matches(b, b, n)))) /
    3;
  const kernels = landmarks.map(({ index }) => likeness(probe, examples[index].text));
  expect(intercept + sum(landmarks.map(({ weight }, i) => weight * kernels[i]))).toBeCloseTo(
    probeScore,
    6,
  );
  expect(await lab.page.locator('.pulls td').nth(1).innerText()).toBe(
    Math.max(...kernels).toFixed(2),
  );
});

describeLab(site, 'svm', {
  states: ['part=strings&step=9', 'data=biopsies&kernel=poly'],
  experiments: {
    async 'Find the widest street'(lab) {
      const { points, landmarks, scores, w } = (await lab.result()).scene;
      expect(landmarks).toHaveLength(3);
      const far = points.find(({ isTest }, i) => !isTest && scores[i] > 2.5);
      const { scene } = await (await lab.drag([far.x, far.y], [3.5, 2])).result();
      expect(scene.points).not.toEqual(points);
      expect(scene.w).toEqual(w.map((weight) => expect.closeTo(weight, 2)));
      await lab.set('C', 0.01);
      expect(await lab.figure('Support vectors')).toBeGreaterThan(36);
      expect((await lab.result()).scene.squaredNorm).toBeLessThan(scene.squaredNorm);
    },
    async 'Make the bumps too narrow'(lab) {
      expect(await lab.figure('Support vectors')).toBeGreaterThan(0.95 * 120);
      const [training, heldOut] = await errorsOf(lab);
      expect(training).toBe(0);
      expect(heldOut).toBeGreaterThan(20);
    },
    async 'Make the bumps too wide'(lab) {
      expect(Math.min(...(await errorsOf(lab)))).toBeGreaterThan(15);
    },
    async 'Close a ring'(lab) {
      expect(Math.max(...(await errorsOf(lab)))).toBeLessThan(2);
      expect(Math.min(...(await errorsOf(await lab.set('degree', 1))))).toBeGreaterThan(30);
    },
    async 'Count only the letters'(lab) {
      expect(await errorsOf(lab)).toEqual([50, 50]);
      expect(await (await lab.set('substringLength', 4)).figure('Held-out error')).toBeLessThan(5);
    },
  },
  challenges: {
    async 'Travel light'(lab) {
      await lab.set('C', 100);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('sigma', 1.5);
    },
    async 'Read the map'(lab) {
      await lab.set('data', 'Spirals (simulated)');
      const { errors } = (await (await lab.set('kernel', 'Polynomial')).result()).studies.map;
      expect(await lab.wonChallenges()).toEqual([]);
      const lowest = Math.min(...errors.flat());
      const column = errors.findIndex((cells) => cells.includes(lowest));
      await lab.click([column, errors[column].indexOf(lowest)], mapOf(lab));
    },
    async 'Fake an accent'(lab) {
      await type(await lab.set('part', 'Sort strings'), 'thello');
      expect(await lab.wonChallenges()).toEqual([]);
      await type(lab, 'thuolaccia');
    },
  },
});
