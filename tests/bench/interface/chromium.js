import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';
import { script } from '../child.js';

/** A page as a user would bundle it, with the module beside its script. */
async function writePage(folder) {
  await build({
    entryPoints: [script('interface/in-page.js')],
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    conditions: ['production'],
    logLevel: 'error',
  });
  copyFileSync(new URL(import.meta.resolve('occam-ml/occam.wasm')), join(folder, 'occam.wasm'));
  writeFileSync(
    join(folder, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="in-page.js"></script>',
  );
}

/** Gives `measure(job)`, which answers as `collect` does, from a fresh page, and `close()`. */
export async function inChromium({ cap }, folder) {
  const tool = (name) => tsImport(`../../../tools/build/${name}.ts`, import.meta.url);
  const [{ launchBrowser }, { serveSite }] = [await tool('browser'), await tool('server')];
  await writePage(folder);
  let browser = await launchBrowser();
  const { server, url } = await serveSite(0, folder);

  async function measure(job) {
    if (!browser.isConnected()) browser = await launchBrowser();
    const context = await browser.newContext();
    const figures = {};
    let timer;
    try {
      const page = await context.newPage();
      page.on('console', (message) => console.error(message.text()));
      await page.goto(url);
      return await new Promise((resolve, reject) => {
        const report = (more) => {
          Object.assign(figures, more);
          clearTimeout(timer);
          timer = setTimeout(() => resolve({ ...figures, isCapped: true }), cap);
        };
        page
          .exposeFunction('report', report)
          .then(() => page.evaluate((given) => window.timeCalls(given), job))
          .then(() => resolve(figures), reject);
      });
    } catch (error) {
      throw Object.assign(error, { figures });
    } finally {
      await context.close();
      clearTimeout(timer);
    }
  }

  async function close() {
    await browser.close();
    server.close();
  }
  return { measure, close };
}
