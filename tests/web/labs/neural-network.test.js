import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const id = 'neural-network';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The cross-entropy of a tanh network on x₁ and x₂. */
function lossByHand({ coefs, intercepts }, points) {
  const losses = points.map(({ x, y, label }) => {
    const [z] = coefs.reduce(
      (sums, layer, l) => {
        const inputs = l === 0 ? sums : sums.map(Math.tanh);
        return intercepts[l].map((bias, to) =>
          inputs.reduce((sum, input, from) => sum + input * layer[from][to], bias),
        );
      },
      [x, y],
    );
    return Math.log1p(Math.exp(label === 1 ? -z : z));
  });
  return mean(losses);
}

async function expectLossesByHand(lab) {
  const { weights, points } = (await lab.result()).scene;
  for (const [label, isTest] of [
    ['Training loss', false],
    ['Held-out loss', true],
  ]) {
    const some = points.filter((point) => point.isTest === isTest);
    expect(await lab.figure(label)).toBe(Number(lossByHand(weights, some).toPrecision(3)));
  }
}

async function typeWeight(lab, name, value) {
  await lab.page.getByRole('combobox', { name: 'Weight' }).selectOption({ label: name });
  const field = lab.page.getByRole('spinbutton', { name: 'Value' });
  await field.fill(String(value));
  await field.press('Enter');
  await lab.settle();
}

test('an epoch of one batch is the update shown, and the losses follow a dragged point', async () => {
  const lab = await site.open(id, 'batchSize=200&step=3');
  await (await lab.set('penalty', 'L2')).set('lambda', 0.1);
  await lab.set('rate', 0.3);
  const { weights, slopes, order } = (await lab.result()).scene;
  const [weight] = weights.coefs[0][0];
  const lossAt = (nudged) => {
    const copy = structuredClone(weights);
    copy.coefs[0][0][0] = nudged;
    return lossByHand(copy, order);
  };
  const slope = (lossAt(weight + 1e-5) - lossAt(weight - 1e-5)) / 2e-5 + 0.1 * weight;
  expect(slopes.coefs[0][0][0]).toBeCloseTo(slope, 6);
  const after = await (await lab.press('Step forward')).result();
  expect(after.scene.weights.coefs[0][0][0]).toBeCloseTo(weight - 0.3 * slope, 5);
  expect((await (await lab.press('Step back')).result()).scene.weights).toEqual(weights);

  await lab.drag([order[0].x, order[0].y], [3.5, 2.5]);
  expect((await lab.result()).scene.points.some(({ x, y }) => x > 3.4 && y > 2.4)).toBe(true);
  await expectLossesByHand(lab);
});

test('a weight edited at the last epoch shows at once, and training mends it', async () => {
  const lab = await site.open(id);
  const opening = await lab.result();
  // The line from the middle neuron of the last layer to the output is level.
  await lab.click([0.8, 0.5], lab.page.locator('.wiring occam-plot'));
  expect(await lab.page.getByRole('spinbutton').inputValue()).toBe(
    String(Number(opening.scene.weights.coefs[2][1][0].toFixed(3))),
  );
  await lab.page.getByRole('button', { name: 'Layer 2, neuron 1' }).focus();
  expect(await lab.page.locator('.scale b').innerText()).toBe('Layer 2, neuron 1');
  await lab.press('Output');
  await typeWeight(lab, 'Bias', 9);
  const broken = await lab.result();
  expect([broken.step, broken.scene.weights.intercepts[2]]).toEqual([opening.step, [9]]);
  expect(broken.scene.weights.coefs).toEqual(opening.scene.weights.coefs);
  expect(await lab.figure('Held-out error')).toBeGreaterThan(30);
  await expectLossesByHand(lab);
  expect(await (await lab.toEnd()).figure('Held-out error')).toBeLessThan(3);
  expect((await (await lab.press('Clear edits')).result()).scene).toEqual(opening.scene);
});

test('a digit is read wherever it is drawn, by pointer or keyboard, with no retraining', async () => {
  const lab = await site.open(id, 'part=digits');
  const figures = await lab.figures();
  const expectRead = async (digit) => {
    const { pixels, probabilities } = (await lab.result()).scene;
    expect(probabilities.indexOf(Math.max(...probabilities))).toBe(digit);
    for (const placeOf of [(pixel) => pixel % 28, (pixel) => Math.floor(pixel / 28)]) {
      const centre = mean(pixels.map((ink, pixel) => ink * placeOf(pixel))) / mean(pixels);
      expect(centre).toBeCloseTo(14, 0);
    }
  };
  await lab.drag([8, 10], [36, 10]);
  await lab.drag([36, 10], [20, 48]);
  await expectRead(7);
  await lab.press('Clear drawing');
  for (const key of ['Enter', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Enter'])
    await lab.page.locator('.pad .cursor').press(key);
  await lab.settle();
  await expectRead(1);
  expect(await lab.figures()).toEqual(figures);
});

describeLab(site, id, {
  states: [
    'part=digits&digitCount=300&digitEpochs=5',
    'data=hills&inputs=0_1_5&layers=8_4_4_4_4_8&rate.10=0.01&penalty.20=l2&edits=15_0_1_-1_2&step=30',
  ],
  experiments: {
    async 'Take away the bend'(lab) {
      expect(await lab.figure('Training error')).toBeGreaterThan(34);
      expect(await lab.figure('Held-out error')).toBeGreaterThan(34);
    },
    async 'Let a feature do the work'(lab) {
      const [x1, x2, product] = (await lab.result()).scene.weights.coefs.flat(2).map(Math.abs);
      expect(product).toBeGreaterThan(5 * Math.max(x1, x2));
      expect(await lab.figure('Held-out error')).toBeLessThan(2);
    },
    async 'Memorise the noise'(lab) {
      const { training, heldOut } = (await lab.result()).course.history;
      const best = Math.min(...heldOut);
      expect(heldOut.at(-1)).toBeGreaterThan(3 * best);
      expect(training.at(-1)).toBeLessThan(training[heldOut.indexOf(best)] / 2);
    },
    async 'Prune with L1'(lab) {
      const { weights, maps } = (await lab.result()).scene;
      const all = weights.coefs.flat(2);
      expect(all.filter((weight) => Math.abs(weight) < 0.01).length).toBeGreaterThan(
        all.length / 2,
      );
      const isBlank = ({ values }) => Math.max(...values) - Math.min(...values) < 0.05;
      expect(maps.flat().filter(isBlank).length).toBeGreaterThan(4);
      expect(await lab.figure('Held-out error')).toBeLessThan(2);
    },
    async 'See ten templates'(lab) {
      const { neurons } = (await lab.result()).scene;
      const middles = neurons.map(({ weights }) => weights[14 * 28 + 14]);
      expect(middles).toHaveLength(10);
      expect(middles[0]).toBeLessThan(-0.1);
      expect(middles[1]).toBeGreaterThan(0.1);
    },
  },
  challenges: {
    async 'Wire it by hand'(lab) {
      for (const name of [
        'Remove a hidden layer',
        'Remove a hidden layer',
        'Input x₁²',
        'Input x₂²',
      ])
        await lab.press(name);
      await lab.press('Back to the start');
      await typeWeight(lab, 'From x₁²', -1);
      await typeWeight(lab, 'From x₂²', -1);
      expect(await lab.wonChallenges()).toEqual([]);
      await typeWeight(lab, 'Bias', 2.6);
    },
    async 'Tame the spirals'(lab) {
      await lab.set('data', 'Spirals (simulated)');
      expect(await lab.wonChallenges()).toEqual([]);
      for (const layer of [1, 1, 1, 2, 2, 2, 2, 2])
        await lab.press(`Add a neuron in layer ${layer}`);
      await lab.set('epochs', 1000);
    },
    async 'Read like a clerk'(lab) {
      await lab.set('part', 'Read digits');
      await lab.set('digitRate', 0.1);
      await lab.set('digitNeurons', 30);
      await lab.set('digitCount', 4000);
    },
  },
});
