import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { entries } from '../../web/src/catalogue.ts';
import { launchBrowser } from '../build/browser.ts';
import { serveSite } from '../build/server.ts';
import { main as build } from './build.ts';

/** With a `fill` under 1, the image takes that share of a 16 : 10 frame, so that cropping spares it. */
async function toWebp(page: Page, png: Buffer, width: number, fill = 1): Promise<Buffer> {
  const webp = await page.evaluate(
    async ([bytes, frameWidth, share]) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${bytes}`)).blob(),
      );
      const frameHeight = Math.round(
        frameWidth * (share < 1 ? 10 / 16 : image.height / image.width),
      );
      const canvas = Object.assign(document.createElement('canvas'), {
        width: frameWidth,
        height: frameHeight,
      });
      const scale = share * Math.min(frameWidth / image.width, frameHeight / image.height);
      const [across, down] = [scale * image.width, scale * image.height];
      const context = canvas.getContext('2d')!;
      context.fillStyle = getComputedStyle(document.body).backgroundColor;
      context.fillRect(0, 0, frameWidth, frameHeight);
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, (frameWidth - across) / 2, (frameHeight - down) / 2, across, down);
      return canvas.toDataURL('image/webp', 0.8).split(',')[1];
    },
    [png.toString('base64'), width, fill] as const,
  );
  return Buffer.from(webp, 'base64');
}

/** The element that the lab marks as its showcase, or else the first plot on its stage. */
async function pictureOf(page: Page): Promise<Buffer> {
  const hasShowcase = (await page.locator('.showcase').count()) > 0;
  const subject = page.locator(hasShowcase ? '.showcase' : '.stage .area').first();
  return toWebp(page, await subject.screenshot(), 720, hasShowcase ? 0.93 : 1);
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
      writeFileSync(`web/pictures/${id}-${colorScheme}.webp`, await pictureOf(page));
      if (id === 'k-means' && colorScheme === 'light') {
        writeFileSync('docs/screenshot.webp', await toWebp(page, await page.screenshot(), 1520));
      }
      await page.close();
    }
  }
  await browser.close();
  server.close();
}
