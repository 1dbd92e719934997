import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const rowsIn = ({ rows }, wanted) => rows.filter(({ role }) => role === wanted);
const isFlagged =
  ({ logEpsilon }) =>
  ({ logP }) =>
    logP < logEpsilon;

/** log p(x) under a Gaussian of two features, fitted to the training rows. */
function densityByHand(scene, isFull) {
  const X = rowsIn(scene, 'train').map(({ values }) => values);
  const centre = [0, 1].map((j) => mean(X.map((row) => row[j])));
  const moment = (i, j) => mean(X.map((row) => (row[i] - centre[i]) * (row[j] - centre[j])));
  const [xx, xy, yy] = [moment(0, 0), isFull ? moment(0, 1) : 0, moment(1, 1)];
  const determinant = xx * yy - xy ** 2;
  return (values) => {
    const [x, y] = values.map((value, j) => value - centre[j]);
    const distance = (yy * x * x - 2 * xy * x * y + xx * y * y) / determinant;
    return -Math.log(2 * Math.PI * Math.sqrt(determinant)) - distance / 2;
  };
}

function f1ByHand(rows, density, logEpsilon) {
  const flagged = rows.filter(({ values }) => density(values) < logEpsilon);
  const faults = (some) => some.filter(({ kind }) => kind !== 'normal').length;
  return (2 * faults(flagged)) / (flagged.length + faults(rows));
}

function skewness({ rows }, column) {
  const values = rowsIn({ rows }, 'train').map((row) => row.values[column]);
  const centre = mean(values);
  const [second, third] = [2, 3].map((power) =>
    mean(values.map((value) => (value - centre) ** power)),
  );
  return third / second ** 1.5;
}

async function dragThreshold(lab, to) {
  const { logEpsilon, tallies } = (await lab.result()).scene;
  await lab.drag(
    [logEpsilon, tallies.validation.f1],
    [to, 0.5],
    lab.page.locator('.threshold occam-plot'),
  );
}

test('the density and F1 follow edits and a dragged ε, as worked by hand', async () => {
  const lab = await site.open('anomaly-detection');
  const { scene: opening } = await lab.result();
  expect(
    Object.values(opening.tallies).map(({ normal, anomalies }) => [normal, anomalies]),
  ).toEqual([
    [180, 0],
    [60, 12],
    [60, 12],
  ]);

  const [hottest] = rowsIn(opening, 'train').toSorted((a, b) => b.values[0] - a.values[0]);
  await lab.drag(hottest.values, [2, -2.6]);
  await lab.drag(opening.example.values, [1.5, -1.8]);
  for (const gaussian of ['Multivariate', 'Per feature']) {
    const { scene } = await (await lab.set('covariance', gaussian)).result();
    const density = densityByHand(scene, gaussian === 'Multivariate');
    const validation = rowsIn(scene, 'validation');
    const best = Math.max(
      ...validation.map(({ values }) => f1ByHand(validation, density, density(values) + 1e-9)),
    );
    expect(scene.mean[1]).toBeLessThan(opening.mean[1]);
    expect(scene.example.values[0]).toBeCloseTo(1.5, 1);
    expect(scene.example.logP).toBeCloseTo(density(scene.example.values), 8);
    expect(await lab.figure('Validation F1')).toBeCloseTo(best, 2);
  }

  const picked = await lab.figures();
  await dragThreshold(lab, -4);
  const { scene } = await lab.result();
  expect(scene.logEpsilon).toBeCloseTo(-4, 0);
  expect(await lab.figure('Test F1')).toBeCloseTo(
    f1ByHand(rowsIn(scene, 'test'), densityByHand(scene, false), scene.logEpsilon),
    2,
  );
  expect(await (await lab.press('Pick ε by F1')).figures()).toEqual(picked);
});

test('with no faulty engine it says how to get an F1, and one that is added is not trained on', async () => {
  const lab = await site.open('anomaly-detection', 'drawn=0.0.0_0.rs.0_rs.0.0&tool=add&brush=1');
  expect(await lab.page.getByText('F1 needs a faulty engine').count()).toBe(1);
  const { tallies } = (await (await lab.click([3, -2])).result()).scene;
  expect(tallies.train).toMatchObject({ normal: 3, anomalies: 0 });
  expect(await lab.figure('Validation F1')).toBe(1);
});

describeLab(site, 'anomaly-detection', {
  states: ['part=shuttle&covariance=full', 'part=payments&transform=log&ratio=true'],
  experiments: {
    async 'Learn the correlation'(lab, { scene: opening }) {
      const { scene } = await lab.result();
      const missed = (each) =>
        each.rows.filter((row) => row.kind !== 'normal' && !isFlagged(each)(row));
      expect(missed(opening)).toHaveLength(8);
      expect(missed(opening).every(({ values: [heat, vibration] }) => heat * vibration < 0)).toBe(
        true,
      );
      expect(missed(scene)).toEqual([]);
    },
    async 'Watch real sensors'(lab) {
      const { scene } = await lab.result();
      expect(scene.names).toHaveLength(9);
      expect(Math.abs(skewness(scene, 8))).toBeGreaterThan(2);
      expect(await lab.figure('Test F1')).toBeGreaterThan(0.9);
    },
    async 'Tame a long tail'(lab) {
      const { scene: logs } = await lab.result();
      const { scene: raw } = await (await lab.set('transform', 'None')).result();
      for (const column of [0, 1, 2]) {
        expect(Math.abs(skewness(logs, column))).toBeLessThan(0.25);
        expect(skewness(raw, column)).toBeGreaterThan(2);
      }
      const isLittleUsed = (_, row) =>
        raw.rows[row].kind === 'anomaly' && raw.rows[row].values[1] < 2.5;
      const caught = (scene) => scene.rows.filter(isLittleUsed).filter(isFlagged(scene)).length;
      expect(caught(raw)).toBe(0);
      expect(caught(logs)).toBeGreaterThan(12);
      expect(logs.tallies.test.f1).toBeGreaterThan(raw.tallies.test.f1 + 0.15);
    },
    async 'Meet a new kind of fraud'(lab) {
      const cells = (name) => lab.page.getByRole('row', { name }).getByRole('cell').allInnerTexts();
      await expect.poll(() => cells(/^New fraud \(15\)/), { timeout: 20_000 }).toEqual(['15', '0']);
      expect(await cells(/^Fraud \(30\)/)).toEqual(['30', '30']);
    },
    async 'Make Σ singular'(lab) {
      const warnings = () =>
        lab.page.locator('.notice.problem', { hasText: 'Σ is singular' }).count();
      for (const { values } of (await lab.result()).scene.rows.slice(0, 5)) {
        expect(values[3]).toBeCloseTo(values[0] - values[1], 10);
      }
      expect(await warnings()).toBe(1);
      const { logPeak } = (await lab.result()).scene;
      await lab.set('covariance', 'Per feature');
      expect(await warnings()).toBe(0);
      expect(logPeak).toBeGreaterThan((await lab.result()).scene.logPeak + 5);
    },
  },
  challenges: {
    async 'Spoil the training set'(lab) {
      await lab.set('covariance', 'Multivariate');
      await lab.press('Add');
      for (const place of [
        [3.8, -2.8],
        [-3.8, 2.8],
        [3.7, -2.7],
        [-3.7, 2.7],
      ])
        await lab.click(place);
    },
    async 'Two sensors are enough'(lab) {
      await lab.set('part', 'Shuttle sensors');
      await lab.set('across', 'Sensor 1');
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('up', 'Sensor 2');
    },
    async 'Do without the ratio'(lab) {
      await lab.set('part', 'Card payments');
      await lab.set('covariance', 'Multivariate');
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('transform', 'Log');
    },
  },
});
