import { load, init } from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectAccessible, desktop, phone, useSite } from './support/site.js';

// What every lab gets from the frame, tried on k-means.
const site = useSite();
const cost = 'Training cost J';
const pointsOf = async (lab) => (await lab.result()).scene.points;

/** A training point that no centre's handle covers. */
async function outlyingPoint(lab) {
  const { points, centres } = (await lab.result()).scene;
  const gap = ({ x, y }) => Math.min(...centres.map(([cx, cy]) => Math.hypot(x - cx, y - cy)));
  return points
    .filter(({ isTest, x }) => !isTest && Math.abs(x) < 3)
    .reduce((a, b) => (gap(a) > gap(b) ? a : b));
}

describe('editing points', () => {
  test('drag, add, paint and erase each refit, and undo takes them back', async () => {
    const lab = await site.open('k-means');
    const [opening, { x, y }] = [await lab.figures(), await outlyingPoint(lab)];
    await lab.drag([x, y], [0, -2.9]);
    expect((await pointsOf(lab)).some((point) => Math.hypot(point.x, point.y + 2.9) < 0.02)).toBe(
      true,
    );
    expect(await lab.figures()).not.toEqual(opening);

    await (await lab.press('Add')).click([0, 2.8]);
    expect(await pointsOf(lab)).toHaveLength(301);
    await (await lab.press('Paint')).drag([-1, 2.5], [1, 2.5]);
    const painted = (await pointsOf(lab)).length;
    expect(painted).toBeGreaterThan(304);
    await (await lab.press('Erase')).drag([-1, 2.5], [1, 2.5]);
    expect((await pointsOf(lab)).length).toBeLessThan(painted);

    const edited = await lab.figures();
    const undo = lab.page.getByRole('button', { name: 'Undo' });
    let undone = 0;
    for (; await undo.isEnabled(); undone++) await lab.press('Undo');
    expect(await lab.figures()).toEqual(opening);
    for (; undone > 0; undone--) await lab.press('Redo');
    expect(await lab.figures()).toEqual(edited);
  });

  test('the keyboard alone adds a point and moves a centre', async () => {
    const lab = await site.open('k-means');
    const { page } = lab;
    await page.getByRole('button', { name: 'Add' }).press('Enter');
    for (const key of ['Tab', 'Tab', 'Tab', 'Shift+ArrowUp', 'Enter'])
      await page.keyboard.press(key);
    expect((await pointsOf(await lab.settle())).at(-1)).toMatchObject({ x: 0, y: 0.6 });

    const [[before]] = (await lab.result()).scene.centres;
    for (const key of ['Tab', 'Shift+ArrowLeft']) await page.keyboard.press(key);
    expect((await (await lab.settle()).result()).scene.centres[0][0]).toBeCloseTo(before - 0.8, 2);
  });

  test('a finger drags a point, and does not scroll the page', async () => {
    const lab = await site.open('k-means', '', phone);
    const { x, y } = await outlyingPoint(lab);
    const [from, to] = [await lab.screenPoint([x, y]), await lab.screenPoint([0, 2.9])];
    const touch = await lab.page.context().newCDPSession(lab.page);
    for (const [type, ...spots] of [['touchStart', from], ['touchMove', to], ['touchEnd']]) {
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: spots.map(([left, top]) => ({ x: left, y: top })),
      });
    }
    await expect
      .poll(async () =>
        (await pointsOf(lab)).some((point) => Math.hypot(point.x, point.y - 2.9) < 0.05),
      )
      .toBe(true);
    expect(await lab.page.evaluate(() => scrollY)).toBe(0);
  });

  test('with every point erased, it says what to do and recovers', async () => {
    const lab = await (await site.open('k-means', 'nClusters=1')).press('Erase');
    await lab.press('Clear all', 'error');
    expect(await lab.page.locator('.notices').innerText()).toContain('no training points');
    expect((await lab.figures())[cost]).toBe('–');
    await lab.click([1, 1]);
    expect(await lab.figure(cost)).toBe(0);
  });
});

describe('links', () => {
  test('one restores drawn points and the step, and so does the address bar', async () => {
    const lab = await (await site.open('k-means', 'nClusters=4')).press('Add');
    await (await lab.click([0.5, -2.5])).press('Step back');
    const { scene, step } = await lab.result();
    await expect.poll(() => lab.page.url()).toContain('step=');
    for (const link of [await lab.copyLink(), lab.page.url()]) {
      expect(await (await site.openLink(link)).result()).toMatchObject({ scene, step });
    }
  });

  test('a damaged one opens the lab, and says as text what was ignored', async () => {
    const params = 'nClusters=3&size=1e9&drawn=%E0%A4&__proto__=1&<img src=x>=1&step=-1';
    const lab = await site.open('k-means', params);
    expect(await lab.figure('Clusters')).toBe(3);
    expect(await lab.page.locator('.notices').innerText()).toMatch(
      /size=1e9.*drawn=.*__proto__=1, <img src=x>=1, step=-1/,
    );
    expect(await lab.page.locator('occam-lab img').count()).toBe(0);
  });

  test('an unknown lab is an error that lists the real ones', async () => {
    const lab = await site.openLink(`${site.url}embed.html#/<b>`, desktop, 'error');
    expect(await lab.page.getByRole('alert').innerText()).toContain('k-means');
  });
});

test('play runs to the end by itself, and says why it stopped', async () => {
  const lab = await site.open('k-means', 'randomState=2');
  const end = await lab.result();
  await lab.page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => (await lab.result()).step).toBeLessThan(end.step);
  expect((await (await lab.settle()).result()).scene).toEqual(end.scene);
  expect(await lab.page.locator('.narration').innerText()).toContain('Converged');
});

test('after a burst of changes, the result shown is that of the last', async () => {
  const lab = await site.open('k-means', 'part=photo');
  await lab.page.locator('[data-setting=colours] input').evaluate(async (input) => {
    for (const colours of [24, 3, 20, 5, 22, 2]) {
      input.value = colours;
      input.dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
  await lab.settle();
  expect(await lab.figures()).toEqual(
    await (await site.open('k-means', 'part=photo&colours=2')).figures(),
  );
});

test('a pinned run stays beside the next', async () => {
  const lab = await site.open('k-means');
  const before = (await lab.figures())[cost];
  await (await lab.press('Pin')).set('nClusters', 2);
  expect(await lab.page.locator(`[data-figure="${cost}"] .pinned`).innerText()).toBe(
    `pinned ${before}`,
  );
  expect(await lab.page.locator('.scores .note').innerText()).toBe('Pinned: k = 5.');
});

test('pointing at a term lights it in the formula and the plot', async () => {
  const { page } = await site.open('k-means');
  const picture = () => page.locator('.stage canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.locator('.chip[data-term=distances]').focus();
  await expect.poll(() => page.locator('math .lit').count()).toBe(2);
  await expect.poll(async () => (await picture()) === before).toBe(false);
});

test('the model and the plot can be downloaded', async () => {
  const lab = await site.open('k-means');
  await init();
  const model = load(String(await lab.download('Model')));
  expect(model.clusterCenters.toArray()).toEqual((await lab.result()).scene.centres);
  expect(String((await lab.download('Plot')).subarray(1, 4))).toBe('PNG');
});

test('the home page has a picture of each lab, and leads to it', async () => {
  for (const device of [{ ...phone, colorScheme: 'dark' }, desktop]) {
    const page = await site.newPage(device);
    await page.goto(site.url);
    await expectAccessible(page);
    const widths = await page.locator('.card img').evaluateAll((images) =>
      Promise.all(
        images.map((image) =>
          Object.assign(image, { loading: 'eager' })
            .decode()
            .then(() => image.naturalWidth),
        ),
      ),
    );
    expect(new Set(widths)).toEqual(new Set([720]));
    await page.getByRole('link', { name: /k-means/ }).click();
    await page.locator('occam-lab[lab=k-means][status=ready]').waitFor();
  }
});
