import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const [promised, thisWeek, mean] = [
  'Validation accuracy',
  'Accuracy this week',
  'Mean of all weeks',
];

function accuracyByHand({ batch, theta: [bias, a, b] }) {
  const right = batch.filter(({ x, y, label }) => Number(bias + a * x + b * y > 0) === label);
  return (100 * right.length) / batch.length;
}

test('scores each week before learning from it, and follows the data', async () => {
  const lab = await site.open('distribution-shift');
  await lab.set('retrain', 'Window');
  await lab.set('window', 2);
  await lab.press('Back to the start');
  expect(await lab.figure(promised)).toBeCloseTo(accuracyByHand((await lab.result()).scene), 1);

  const batches = [];
  for (let week = 1; week <= 4; week++) {
    const { scene } = await (await lab.press('Step forward')).result();
    expect(scene.recent).toEqual(batches.slice(-2).flat());
    expect(await lab.figure(thisWeek)).toBeCloseTo(accuracyByHand(scene), 1);
    batches.push(scene.batch);
  }

  const chart = lab.page.locator('.accuracy occam-plot');
  expect((await (await lab.drag([8, 0.17], [20, 0.17], chart)).result()).settings.changeAt).toBe(
    20,
  );

  const { scene: before } = await (await lab.press('Back to the start')).result();
  const { x, y } = before.points.find((point) => !point.isTest && point.x > 2);
  const { scene: after } = await (await lab.drag([x, y], [-3.5, 0])).result();
  expect(after.theta[1]).toBeLessThan(before.theta[1]);
});

describeLab(site, 'distribution-shift', {
  states: ['part=chicken', 'retrain=window&step=12'],
  experiments: {
    async 'Hold the world still'(lab) {
      expect(Math.abs((await lab.figure(mean)) - (await lab.figure(promised)))).toBeLessThan(3);
    },
    async 'Break it overnight'(lab) {
      const { accuracy } = (await lab.result()).course.history;
      expect(await lab.figure(promised)).toBeGreaterThan(90);
      expect(Math.min(...accuracy.slice(1, 15))).toBeGreaterThan(0.85);
      expect(Math.max(...accuracy.slice(15))).toBeLessThan(0.15);
    },
    async 'Retrain on everything'(lab) {
      const [, a, b] = (await lab.result()).scene.theta;
      expect(Math.atan2(b, a)).toBeLessThan(Math.PI / 4);
      expect(await lab.figure(thisWeek)).toBeLessThan(75);
    },
    async 'Forget on purpose'(lab) {
      const { scene, course } = await lab.result();
      expect(course.history.accuracy[15]).toBeLessThan(0.65);
      expect(course.history.accuracy[18]).toBeGreaterThan(scene.promised - 0.05);
    },
    async 'Feed the chicken'(lab) {
      const { belief } = (await lab.result()).course.history;
      expect(belief).toHaveLength(30);
      belief.forEach((chance, fed) => expect(chance).toBeCloseTo((fed + 1) / (fed + 2), 12));
      expect(await lab.figure('Right before today')).toBe(100);
      expect(await lab.figure('Surprise')).toBeCloseTo(Math.log2(31), 2);
    },
  },
  challenges: {
    async 'Live on scraps'(lab) {
      await lab.set('batchSize', 5);
      await lab.set('retrain', 'Window');
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('window', 6);
    },
    async 'Rewrite the past'(lab) {
      await lab.press('Paint');
      const { mouse } = lab.page;
      for (let stroke = 0; stroke < 8 && (await lab.wonChallenges()).length === 0; stroke++) {
        const side = stroke % 2 === 0 ? 1 : -1;
        await lab.press(side > 0 ? 'A' : 'B');
        await mouse.move(...(await lab.screenPoint([0.4 * side, -2.3 * side])));
        await mouse.down();
        await mouse.move(...(await lab.screenPoint([3 * side, -2.3 * side])), { steps: 15 });
        await mouse.up();
        await lab.settle();
      }
    },
    async 'Warn the chicken'(lab) {
      await lab.set('part', 'Russell’s chicken');
      for (const day of [42, 43, 44]) await lab.click([day, 0.6]);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('memory', 3);
    },
  },
});
