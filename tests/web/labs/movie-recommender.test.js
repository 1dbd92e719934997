import { MatrixFactorization, init, load } from 'occam-ml';
import { expect, test } from 'vitest';
import { loadFilms, splitRatings } from '../../support/films.js';
import { describeLab } from '../support/describe-lab.js';
import { phone, useSite } from '../support/site.js';

const site = useSite();
const id = 'movie-recommender';
const width = 6;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const sceneOf = async (lab) => (await lab.result()).scene;
const foundBy = (lab) => lab.page.getByRole('list', { name: 'Films found' });
const cellOf = (lab, name) => lab.page.getByRole('button', { name: new RegExp(`^${name}:`) });
const faysColumn = ({ predictions }) => predictions.filter((_, cell) => cell % width === 5);

async function search(lab, query) {
  await lab.page.getByRole('searchbox').fill(query);
  return (await sceneOf(await lab.settle())).found.map(({ name }) => name);
}

async function rate(lab, query, stars) {
  await search(lab, query);
  await foundBy(lab)
    .getByRole('radio', { name: `${stars} star` })
    .first()
    .check();
  return lab.settle();
}

test('searching and rating give the library’s recommendations, and stay private', async () => {
  await init();
  const model = new MatrixFactorization().fit(splitRatings(loadFilms()).train);
  const lab = await site.open(id);
  const { page } = lab;
  async function expectPicksFor(items, ratings) {
    const me = { items, ratings };
    const best = model.recommendFor(me, { n: 8 }).map(({ item }) => item);
    expect((await sceneOf(await lab.settle())).picks.map(({ film }) => film.id)).toEqual(best);
    const shown = await page.locator('.pick strong').allInnerTexts();
    expect(shown.map(parseFloat)).toEqual(
      Array.from(model.predictFor(me, best), (stars) => Number(stars.toFixed(1))),
    );
  }
  await expectPicksFor([364, 1240, 344], [5, 5, 2]);
  expect(await page.locator('.pick').first().innerText()).toContain('you liked The Terminator');

  expect((await search(lab, 'AMÉLIE'))[0]).toBe('Amelie');
  expect((await search(lab, 'matrix, the'))[0]).toBe('The Matrix');
  expect((await search(lab, 'spiderman'))[0]).toBe('Spider-Man');
  expect((await search(lab, 'up'))[0]).toBe('Up');
  expect(await search(lab, '<b>(zzz')).toEqual([]);

  await lab.press('Clear all');
  await expectPicksFor([], []);
  await rate(lab, 'alien 1979', 4);
  await page.keyboard.press('ArrowRight');
  await expectPicksFor([1214], [5]);
  expect(page.url()).not.toMatch(/mine|query/);

  expect(String(await lab.download('Data'))).toContain('No commercial use');
  const saved = String(await lab.download('Model'));
  expect(JSON.parse(saved).credits.join()).toContain('No commercial use');
  expect(load(saved).trainingRmse).toBe(model.trainingRmse);

  await page
    .locator('.mine')
    .getByRole('button', { name: /^Remove/ })
    .press('Enter');
  await expectPicksFor([], []);
  expect(await page.locator('.mine h2:focus').count()).toBe(1);
});

test('a phone rates by touch, and a link’s impossible ratings are ignored', async () => {
  const lab = await site.open(id, 'mine=1_9&cells=1_2', phone);
  expect(await lab.page.getByText('link was ignored').count()).toBe(1);
  await lab.page.getByRole('radio', { name: '3 stars' }).first().tap();
  const { settings } = await (await lab.settle()).result();
  expect(settings.mine).toEqual([356, 3, 364, 5, 1240, 5, 344, 2]);
});

test('pressing the map, or searching it, shows similar films', async () => {
  const lab = await site.open(id, 'part=map');
  const { x, y } = (await sceneOf(lab)).landmarks.find(({ film }) => film.name === 'Alien');
  expect((await sceneOf(await lab.click([x, y]))).similar[0].film.name).toBe('Aliens');
  await search(lab, 'casablanca');
  await lab.press(/^Casablanca/);
  expect(await lab.page.locator('.similar li').first().innerText()).toContain('Citizen Kane');
});

test('in the table, J and a step of descent agree with a hand calculation', async () => {
  const lab = await site.open(id, 'part=table&tableFactors=2&step=8');
  await cellOf(lab, 'Ana, Titanic').press('ArrowDown');
  await lab.page.keyboard.press('3');
  const { scene, settings } = await (await lab.settle()).result();
  const { theta, x, means } = scene;
  expect(means[1]).toBeCloseTo((3 + 5 + 5 + 1 + 2) / 5, 9);

  const errors = settings.cells.map((stars, cell) => {
    const film = Math.floor(cell / width);
    const product = sum(theta[cell % width].map((weight, k) => weight * x[film][k]));
    return stars === 0 ? 0 : product + means[film] - stars;
  });
  const squares = (values) => sum(values.map((value) => value ** 2));
  const cost = squares(errors) / 2 + (0.5 / 2) * squares([...theta, ...x].flat());
  expect(await lab.figure('Cost J')).toBe(Number(cost.toPrecision(3)));

  const slope = sum(x.map(([first], film) => errors[film * width] * first)) + 0.5 * theta[0][0];
  const next = await sceneOf(await lab.press('Step forward'));
  expect(next.theta[0][0]).toBeCloseTo(theta[0][0] - 0.05 * slope, 9);
  expect((await sceneOf(await lab.press('Step back'))).cost).toBe(scene.cost);
});

describeLab(site, id, {
  states: ['part=map&method=content', 'part=table&solver=als&tableFactors=3&step=3'],
  experiments: {
    async 'Watch a table fill in'(lab) {
      const { predictions, x, rmse } = await sceneOf(lab);
      const heldOut = { 1: 4, 6: 5, 15: 2, 22: 5, 26: 2, 31: 2 };
      for (const [cell, stars] of Object.entries(heldOut))
        expect(Math.abs(predictions[cell] - stars)).toBeLessThan(1);
      expect(x.map(([first]) => Math.sign(first * x[0][0]))).toEqual([1, 1, 1, -1, -1, -1]);
      expect((await sceneOf(await lab.set('tableFactors', 2))).rmse).toBeGreaterThan(2 * rmse);
      const start = await sceneOf(await lab.press('Back to the start'));
      start.predictions.forEach((value, cell) =>
        expect(value).toBeCloseTo(start.means[Math.floor(cell / width)], 0),
      );
    },
    async 'Leave Fay with nothing'(lab) {
      expect(faysColumn(await sceneOf(lab))).toEqual([0, 0, 0, 0, 0, 0]);
      const means = faysColumn(await sceneOf(await lab.set('subtractsMeans', true)));
      expect(means.map((mean) => Number(mean.toFixed(6)))).toEqual([3, 3.25, 3.5, 2.25, 3.5, 2.75]);
    },
    async 'Rank by stars alone'(lab) {
      const { scene, studies } = await lab.result();
      for (const { film, stars } of scene.picks) {
        expect(film.audience).toBeLessThan(5);
        expect(stars).toBeCloseTo(5, 6);
      }
      expect(await lab.figure('Held-out NDCG@10')).toBeLessThan(studies.lists.popularity / 3);
    },
    async 'Go by genres'(lab, opening) {
      const { scene, studies } = await lab.result();
      expect(scene.rmse).toBeLessThan(opening.scene.rmse + 0.02);
      expect(studies.lists.blend).toBeGreaterThan(studies.lists.popularity);
      expect(studies.lists.blend).toBeLessThan(studies.lists.popularity + 0.03);
    },
    async 'Make it overfit'(lab) {
      expect(await lab.figure('Training RMSE')).toBeLessThan(0.3);
      expect(await lab.figure('Held-out RMSE')).toBeGreaterThan(
        (await sceneOf(lab)).globalMeanRmse,
      );
    },
  },
  challenges: {
    async 'Summon a classic'(lab) {
      await rate(await lab.press('Clear all'), 'citizen kane', 5);
    },
    async 'Plan a fright night'(lab) {
      await rate(await lab.press('Clear all'), 'halloween 1978', 5);
      await rate(lab, 'nightmare on elm street 1984', 5);
    },
    async 'Read Fay’s mind'(lab) {
      await lab.set('part', 'Step by step');
      await cellOf(lab, 'Fay, Grease').click();
      await lab.page.getByRole('radio', { name: '1 star' }).check();
      expect(await (await lab.settle()).wonChallenges()).toEqual([]);
      await lab.set('tableAlpha', 0.1);
    },
  },
});
