import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entries } from '../../web/src/catalogue.ts';
import { spread } from '../../web/src/plot/spread.ts';
import { expectAccessible, phone, useSite } from './support/site.js';

const site = useSite();

async function swipe(page, [x, y], [dx, dy]) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const share of [0.5, 1]) await touch('touchMove', { x: x + share * dx, y: y + share * dy });
  await touch('touchEnd');
}

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** A point is pulled upwards, which would scroll the page if the plot did not hold the finger. */
async function dragPoint(lab) {
  const { page } = lab;
  const handles = await page.locator('.stage .handle').all();
  const taken = await Promise.all(handles.map(async (each) => middleOf(await each.boundingBox())));
  let place;
  for (const { x, y } of (await lab.result()).scene.points) {
    place = await lab.screenPoint([x, y]);
    if (taken.every(([left, top]) => Math.hypot(left - place[0], top - place[1]) > 45)) break;
  }
  return {
    async touch() {
      await swipe(page, place, [0, -30]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    },
    async keys() {
      await page.getByRole('button', { name: 'Paint', exact: true }).press('Enter');
      for (const key of ['Enter', 'Shift+ArrowLeft', 'Enter'])
        await page.locator('.stage .cursor').first().press(key);
    },
    stateOf: ({ scene }) => scene.points,
  };
}

function dragHandle({ page }) {
  const handle = page.locator('.stage .handle').first();
  return {
    touch: async () => swipe(page, middleOf(await handle.boundingBox()), [-30, -20]),
    async keys() {
      for (const key of ['Shift+ArrowRight', 'Shift+ArrowDown']) await handle.press(key);
    },
  };
}

function pressPlot({ page }) {
  const area = page.locator('.stage .area:has(.cursor)').first();
  return {
    // Away from the middle, where the keyboard's cursor starts.
    async touch() {
      const { width, height } = await area.boundingBox();
      await area.tap({ position: { x: width / 4, y: 0.8 * height } });
    },
    keys: () => area.locator('.cursor').press('Enter'),
  };
}

function type({ page }) {
  const box = page.locator('.stage textarea').first();
  return {
    async touch() {
      await box.tap();
      await page.keyboard.insertText(' winner ');
    },
    keys: () => box.press('x'),
  };
}

function chooseStars({ page }) {
  const stars = page.locator('.stage [role=radiogroup]');
  return {
    touch: () => stars.first().locator('label').nth(3).tap(),
    keys: () => stars.last().locator(':checked').press('ArrowRight'),
  };
}

function stepBack({ page }) {
  const button = page.getByRole('button', { name: 'Step back' });
  return { touch: () => button.tap(), keys: () => button.press('Enter') };
}

/** A lab's main gesture is the first of these that its opening stage offers. */
const gestures = {
  '.stage [aria-label=Tool] .icon-paint': dragPoint,
  '.stage .handle': dragHandle,
  '.stage .cursor': pressPlot,
  '.stage textarea': type,
  '.stage [role=radiogroup]': chooseStars,
  '.transport': stepBack,
};

async function mainGesture(lab) {
  for (const [selector, gesture] of Object.entries(gestures)) {
    if ((await lab.page.locator(selector).count()) > 0) return gesture(lab);
  }
  throw new Error('The stage offers nothing to do.');
}

test.each(entries.map(({ id }) => id))(
  '%s: the main gesture works by touch on a phone, and by keyboard',
  async (id) => {
    const lab = await site.open(id, '', phone);
    const {
      touch,
      keys,
      stateOf = ({ settings, step }) => [settings, step],
    } = await mainGesture(lab);
    for (const act of [touch, keys]) {
      const before = stateOf(await lab.result());
      await act();
      await lab.settle();
      expect(stateOf(await lab.result()), act.name).not.toEqual(before);
    }
    const [title, actions] = await Promise.all(
      ['.heading h1', '.actions'].map((part) => lab.page.locator(part).boundingBox()),
    );
    expect(actions.x, 'the buttons are beside the title').toBeGreaterThan(
      title.x + title.width - 1,
    );
  },
);

test('what an experiment says to look for comes into view', async () => {
  const { page } = await site.open('k-means', '', phone);
  await page.getByRole('button', { name: 'Paint with four colours' }).tap();
  await page.waitForFunction(
    () => document.querySelector('occam-lab').result.scene.part === 'photo',
  );
  const isInView = () =>
    page.locator('.notices').evaluate((notices) => {
      const { top, bottom, height } = notices.getBoundingClientRect();
      return height > 0 && top >= 0 && bottom <= innerHeight;
    });
  await expect.poll(isInView, { timeout: 20_000 }).toBe(true);
});

test('a chart keeps its picture, faded, until its study has started again', async () => {
  const lab = await site.open('k-means');
  const elbow = lab.page.locator('.side occam-plot').last();
  await lab.page.clock.install();
  await lab.page.clock.pauseAt(Date.now() + 60_000);
  const before = await elbow.locator('canvas').getAttribute('aria-label');
  await lab.element.evaluate((element) => element.setAttribute('params', 'dataSeed=1'));
  await expect.poll(() => elbow.getAttribute('class')).toBe('waiting');
  expect(await elbow.locator('canvas').getAttribute('aria-label')).toBe(before);
  await lab.page.clock.resume();
  await lab.settle();
  expect(await elbow.getAttribute('class')).toBe('');
  expect(await elbow.locator('canvas').getAttribute('aria-label')).not.toBe(before);
});

test('a challenge is won where a drag ends, and not on the way', async () => {
  const lab = await site.open('k-means', 'data=mystery&nInit=10');
  const { mouse } = lab.page;
  const { x, y, width } = await lab.page.locator('[data-setting=nClusters] input').boundingBox();
  async function slideThrough(...ks) {
    await mouse.move(x + 8, y + 10);
    await mouse.down();
    for (const k of ks) {
      await mouse.move(x + 8 + ((width - 16) * (k - 1)) / 9, y + 10);
      await expect.poll(() => lab.figure('Clusters')).toBe(k);
      await lab.settle();
    }
    await mouse.up();
    return (await lab.settle()).wonChallenges();
  }
  expect(await slideThrough(7, 9)).toEqual([]);
  expect(await slideThrough(7)).toEqual(['Count the groups']);
});

test('nor is it won on the way by a key that is held down', async () => {
  const lab = await site.open('k-means', 'data=mystery&nInit=10&nClusters=6');
  const { keyboard } = lab.page;
  await lab.page.locator('[data-setting=nClusters] input').focus();
  async function holdThrough(key, ...ks) {
    for (const k of ks) {
      await keyboard.down(key);
      await expect.poll(() => lab.figure('Clusters')).toBe(k);
      await lab.settle();
    }
    await keyboard.up(key);
    return (await lab.settle()).wonChallenges();
  }
  expect(await holdThrough('ArrowRight', 7, 8, 9)).toEqual([]);
  expect(await holdThrough('ArrowLeft', 8, 7)).toEqual(['Count the groups']);
});

test('nor by what the keyboard’s cursor has not yet put down', async () => {
  const lab = await site.open('linear-regression', 'scaleX=true&learningRate=1&start=0.54_0.8');
  const cursor = lab.page.locator('.side .cursor');
  for (const key of ['Enter', 'Shift+ArrowUp', 'Shift+ArrowUp']) await cursor.press(key);
  const { course, scene } = await (await lab.settle()).result();
  expect(course.history.cost[0]).toBeGreaterThan(2 * scene.lowestCost);
  expect(course.history.cost[1]).toBeCloseTo(scene.lowestCost, 8);
  expect(await lab.wonChallenges()).toEqual([]);
  await cursor.press('Enter');
  await expect.poll(() => lab.wonChallenges()).toEqual(['Arrive in one step']);
});

test('handles are spread until each can be pressed, and no further than they must be', () => {
  const apart = ([x, y], [left, top]) => Math.max(Math.abs(x - left), Math.abs(y - top));
  const places = fc.array(fc.tuple(fc.nat(280), fc.nat(200)), { maxLength: 30 });
  const property = fc.property(places, fc.constantFrom(0, 0.2, 1), (scattered, scale) => {
    const wanted = scattered.map(([x, y]) => [scale * x, scale * y]);
    const placed = spread(wanted, [280, 200]);
    placed.forEach(([x, y], index) => {
      const isClear = (place) => placed.slice(0, index).every((each) => apart(place, each) >= 28);
      expect(isClear([x, y])).toBe(true);
      expect(Math.min(x, y, 280 - x, 200 - y)).toBeGreaterThanOrEqual(0);
      if (isClear(wanted[index])) expect([x, y]).toEqual(wanted[index]);
    });
  });
  fc.assert(property, { seed: 2027 });
});

test('centres that lie together can each be moved, by touch and by keyboard', async () => {
  await expectAccessible((await site.open('k-means', 'data=iris', phone)).page);
  const together = 'nClusters=3&centres=0_0_0.01_0_0_0.01&step=0';
  const lab = await site.open('k-means', together, phone);
  await expectAccessible(lab.page);
  const centres = async () => (await (await lab.settle()).result()).scene.centres;
  for (const moved of [2, 1, 0]) {
    const handle = lab.page.locator('.stage .handle').nth(moved);
    const key = () => handle.press('ArrowDown');
    const touch = async () =>
      swipe(lab.page, middleOf(await handle.boundingBox()), [60 * moved - 60, -60]);
    for (const act of [key, touch]) {
      const before = await centres();
      await act();
      const changed = (await centres()).map((centre, k) => `${centre}` !== `${before[k]}`);
      expect(changed).toEqual([0, 1, 2].map((k) => k === moved));
    }
  }
});
