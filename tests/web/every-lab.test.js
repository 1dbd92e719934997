import { expect, test } from 'vitest';
import { entries } from '../../web/src/catalogue.ts';
import { useSite } from './support/site.js';

const site = useSite();

const pictureOf = (page) =>
  page.locator('.lab').evaluate(async (lab) => {
    // Long enough for the plots out of view to be painted too.
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 250));
    const drawn = [...lab.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
    return (
      drawn.join() +
      [...lab.querySelectorAll('.stage, .side, .more')].map((part) => part.innerHTML).join()
    );
  });

test.each(entries.map(({ id }) => id))(
  '%s: each part works by keyboard beside a pinned run, and each term lights something',
  async (id) => {
    const lab = await (
      await site.open(id, '', { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' })
    ).press('Pin');
    const { page } = lab;
    const tabs = await page.locator('.tabs button').all();
    for (const tab of tabs.length > 0 ? tabs : [undefined]) {
      await tab?.press('Enter');
      await lab.settle();
      const unlit = await pictureOf(page);
      for (const chip of await page.locator('.formulas .chip').all()) {
        await chip.focus();
        const message = `"${await chip.innerText()}" lights nothing`;
        await expect.poll(async () => (await pictureOf(page)) === unlit, { message }).toBe(false);
      }
      for (const handle of await page
        .locator('.stage .handle')
        .all()
        .then((all) => all.slice(0, 1))) {
        const before = await lab.element.evaluate((element) => element.currentParams);
        await handle.press('Shift+ArrowLeft');
        await handle.press('Shift+ArrowDown');
        await lab.settle();
        expect(await lab.element.evaluate((element) => element.currentParams)).not.toBe(before);
      }
    }
  },
);
