import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { entries } from '../../web/src/catalogue.ts';
import { launchBrowser } from '../build/browser.ts';
import { serveSite } from '../build/server.ts';
import { main as build } from './build.ts';

async function toWebp(page: Page, png: Buffer, width: number): Promise<Buffer> {
  const webp = await page.evaluate(
    async ([bytes, resizeWidth]) => {
      const source = await (await fetch(`data:image/png;base64,${bytes}`)).blob();
      const image = await createImageBitmap(source, { resizeWidth, resizeQuality: 'high' });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext('2d')!.drawImage(image, 0, 0);
      return canvas.toDataURL('image/webp', 0.8).split(',')[1];
    },
    [png.toString('base64'), width] as const,
  );
  return Buffer.from(webp, 'base64');
}

/** Has each lab draw its picture for the home page and the README: those named, or else all. */
export async function main(names: string[]): Promise<void> {
  await build();
  const [{ server, url }, browser] = await Promise.all([serveSite(0), launchBrowser()]);
  for (const { id } of entries.filter((entry) => names.length === 0 || names.includes(entry.id))) {
    for (const colorScheme of ['light', 'dark'] as const) {
      const page = await browser.newPage({
        colorScheme,
        viewport: { width: 1280, height: 720 },
        deviceScaleFactor: 2,
      });
      await page.goto(`${url}embed.html#/${id}`);
      await page.locator('occam-lab[status=ready]').waitFor({ timeout: 120_000 });
      // The element that the lab marks as its showcase, or else the first plot on its stage.
      const subject = page.locator('.showcase').or(page.locator('.stage .area')).first();
      writeFileSync(
        `web/pictures/${id}-${colorScheme}.webp`,
        await toWebp(page, await subject.screenshot(), 720),
      );
      if (id === 'k-means' && colorScheme === 'light') {
        writeFileSync('docs/screenshot.webp', await toWebp(page, await page.screenshot(), 1520));
      }
      await page.close();
    }
  }
  await browser.close();
  server.close();
}
