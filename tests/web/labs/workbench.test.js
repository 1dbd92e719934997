import { readFileSync } from 'node:fs';
import { init, load } from 'occam-ml';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { seeded } from '../../support/random.js';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const markup = '<img src=x onerror=alert(1)>';

const chooseTarget = async (lab, label) => {
  await lab.page.getByLabel('Target', { exact: true }).selectOption({ label });
  return lab.settle();
};

async function useOnly(lab, names) {
  // With no wait, so that a comparison under way is not finished first.
  await lab.page.getByRole('button', { name: 'Columns', exact: true }).click();
  await lab.press('None');
  for (const name of names) await lab.page.getByLabel(`Use ${name}`, { exact: true }).check();
  return lab.settle();
}

async function bring(lab, setting, rows) {
  const file = { name: 'rows.csv', mimeType: 'text/csv', buffer: Buffer.from(Papa.unparse(rows)) };
  await lab.page.locator(`[data-setting=${setting}] [type=file]`).setInputFiles(file);
  await lab.page.locator('dialog .confirm[aria-disabled=false]').click();
  await lab.page.locator(`[data-setting=${setting}] .own-card`).waitFor();
  return lab.settle();
}

async function predictions(lab) {
  const arriving = lab.page.waitForEvent('download');
  await lab.page.getByRole('button', { name: 'Download predictions' }).click();
  const file = await arriving;
  expect(file.suggestedFilename()).toBe('workbench-predictions.csv');
  const text = readFileSync(await file.path(), 'utf8');
  return Papa.parse(text.trim(), { header: true }).data;
}

const standingOf = ({ scene }, name) => scene.work.standings.find((each) => each.name === name);

test('the downloads agree with the page, and the model takes raw rows', async () => {
  const lab = await (await site.open('workbench')).set('model', 'Decision tree');
  const rows = await predictions(lab);
  const { classes, counts } = (await lab.result()).scene.work.confusion;
  const countOf = (truth, said) =>
    rows.filter((row) => row.species === truth && row.predicted_species === said).length;
  expect(counts).toEqual(classes.map((truth) => classes.map((said) => countOf(truth, said))));
  const right = rows.filter((row) => row.species === row.predicted_species).length;
  expect(await lab.figure('Held-out accuracy')).toBeCloseTo((100 * right) / 344, 0);

  await lab.press('Predict');
  const gentoo = {
    island: 'Biscoe',
    bill_length_mm: '48',
    bill_depth_mm: '15',
    flipper_length_mm: '220',
    body_mass_g: '',
  };
  for (const [name, cell] of Object.entries(gentoo)) await lab.page.getByLabel(name).fill(cell);
  await lab.settle();
  expect(await lab.page.locator('.answer output').innerText()).toBe('Gentoo');
  await init();
  const model = load(await lab.download('Model'));
  expect(model.predict([{ ...rows[0], ...gentoo }, rows[0]])).toEqual(['Gentoo', 'Adelie']);

  await lab.page.getByLabel('year').fill('last');
  await lab.settle();
  expect(await lab.page.locator('.answer').innerText()).toContain("'year' has 'last'");
});

test('an untidy table of one’s own: ids, leaks, rare classes, markup and a second file', async () => {
  const { uniform, below } = seeded(1);
  const kindOf = (i) => (i === 0 ? 'once' : i < 4 ? 'rare' : i % 8 === 0 ? markup : '=1+1');
  const rows = Array.from({ length: 200 }, (_, i) => ({
    CustomerID: 7000 + 3 * i,
    [markup]: i % 13 === 0 ? 'NA' : (uniform() + (i % 8 === 0 ? 0.8 : 0)).toFixed(3),
    joined: `2020-${10 + below(3)}-${13 + below(15)}`,
    code: `c${kindOf(i).length}${kindOf(i)[0]}`,
    label: i === 199 ? '' : kindOf(i),
  }));
  const lab = await bring(await site.open('workbench'), 'own', rows);
  expect(await lab.page.locator('.leak').innerText()).toContain('“code” gives the target away');
  await lab.press('Set it aside');
  const { scene } = await lab.result();
  expect(scene.columns.filter(({ isUsed }) => isUsed).map(({ name }) => name)).toEqual([
    markup,
    'joined',
  ]);
  expect(scene.work.measure).toBe('balanced accuracy');
  expect(scene.work.standings.every(({ isDone }) => isDone)).toBe(true);
  expect(scene.notes.join(' ')).toMatch(
    /1 row has no target.*1 class has one row.*1 class has too few/,
  );

  const all = await predictions(lab);
  expect(all).toHaveLength(200);
  expect(all[5].label).toBe("'=1+1");
  expect(all.some((row) => row.predicted_label.startsWith('='))).toBe(false);
  expect([0, 5, 199].map((i) => all[i].predicted_by)).toEqual([
    'final model',
    'held-out fold',
    'final model',
  ]);
  for (const kind of ['JavaScript', 'Python'])
    expect(String(await lab.download(kind))).not.toContain('<img');
  for (const part of ['Columns', 'Predict']) {
    await lab.press(part);
    expect(await lab.page.locator('.stage').innerText()).toContain(markup);
    expect(await lab.page.locator('occam-lab img').count()).toBe(0);
  }

  await bring(lab, 'second', [
    { other: 1, more: 'a' },
    { other: 2, more: 'b' },
  ]);
  expect(await lab.page.locator('.stage').innerText()).toContain(`no column '${markup}'`);
  await lab.press('Stop using this data');
  const fresh = ['1.7', '0.1'].map((cell) => ({
    joined: '2020-11-20',
    extra: 'x',
    [markup]: cell,
  }));
  await bring(lab, 'second', fresh);
  await lab.set('model', 'Decision tree');
  const [high] = await predictions(lab);
  expect(high).toMatchObject({ extra: 'x', predicted_label: markup });
});

test('a comparison can be stopped, and what cannot be learned is explained', async () => {
  const lab = await site.open('workbench');
  await lab.page.locator('[data-setting=data] select').selectOption('ames');
  await lab.page.getByText(/\d+ of 25 fits/).waitFor();
  await lab.page.locator('.working button').dispatchEvent('click');
  const { isAtEnd, scene } = await (await lab.settle()).result();
  expect([isAtEnd, scene.rows]).toEqual([false, 2930]);
  await useOnly(lab, []);
  await lab.press('Models');
  expect(await lab.page.locator('.stage').innerText()).toContain('No column is left');
});

describeLab(site, 'workbench', {
  states: ['part=columns&data=trap', 'part=predict&data=verses&model=svm', 'target=-1&flipped=0'],
  pythonSlack: 0.02,
  experiments: {
    async 'Find a leak'(lab) {
      expect(await lab.figure('Held-out accuracy')).toBe(100);
      expect((await lab.result()).scene.columns[0]).toMatchObject({ name: 'tag', isUsed: false });
      await lab.press('Set it aside');
      expect(await lab.figure('Held-out accuracy')).toBeLessThan(100);
      expect(await lab.page.locator('.leak').count()).toBe(0);
    },
    async 'Price a house'(lab) {
      const { chosen, residuals } = (await lab.result()).scene.work;
      expect(chosen.name).toBe('forest');
      expect(chosen.trainScore).toBeGreaterThan(0.97);
      expect(chosen.mean).toBeLessThan(0.92);
      const missBy = (isDear) => {
        const some = residuals.errors.filter((_, i) => residuals.predicted[i] > 250_000 === isDear);
        return some.reduce((sum, error) => sum + Math.abs(error), 0) / some.length;
      };
      expect(missBy(true)).toBeGreaterThan(2 * missBy(false));
    },
    async 'Be right for nothing'(lab) {
      const result = await lab.result();
      expect(result.scene.columns[result.scene.target].name).toBe('Central_Air');
      expect(standingOf(result, 'baseline').mean).toBeCloseTo(0.93, 2);
      expect(result.scene.work.chosen.mean).toBeLessThan(0.96);
      await lab.set('judge', 'Balanced accuracy');
      expect(await lab.figure('Baseline')).toBe(50);
      expect(await lab.figure('Held-out balanced accuracy')).toBeGreaterThan(75);
    },
    async 'Sort verses by book'(lab) {
      expect(await lab.figure('Plain accuracy')).toBeGreaterThan(80);
      const ruth = lab.page.locator('.telling section', { hasText: 'Ruth' }).last();
      expect(await ruth.innerText()).toContain('naomi');
    },
    async 'Look without a target'(lab) {
      const { clusters, outliers } = (await lab.result()).scene.work;
      const gentoos = clusters.find(({ size }) => Math.abs(size - 124) <= 2);
      expect(gentoos.traits).toEqual(
        expect.arrayContaining(['high flipper_length_mm', 'high body_mass_g']),
      );
      expect(outliers.slice(0, 2).map(({ row }) => row)).toEqual([4, 272]);
    },
  },
  challenges: {
    'Travel light': (lab) => useOnly(lab, ['bill_length_mm', 'bill_depth_mm']),
    async 'Five questions'(lab) {
      await lab.page.locator('[data-setting=data] select').selectOption('ames');
      await lab.page.getByText(/\d+ of 25 fits/).waitFor();
      await useOnly(lab, [
        'Gr_Liv_Area',
        'Year_Built',
        'Total_Bsmt_SF',
        'Neighborhood',
        'Overall_Cond',
      ]);
    },
    async 'Rediscover the species'(lab) {
      await chooseTarget(lab, 'None: find clusters');
      await useOnly(lab, ['bill_length_mm', 'bill_depth_mm', 'flipper_length_mm']);
      await lab.set('clusters', 3);
    },
  },
});
