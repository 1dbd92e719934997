// npm run bench -- page [lab…]: how the labs feel in Chromium.
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../../tools/build/browser.ts';
import { serveSite } from '../../tools/build/server.ts';
import { entries } from '../../web/src/catalogue.ts';

/** Runs in the page: drags a point, and times each move until the new model has been painted. */
async function timeDrags(lab) {
  const plot = [...lab.shadowRoot.querySelectorAll('.stage occam-plot')].find((each) =>
    each.querySelector('.tools'),
  );
  const point = lab.result.scene.points?.find(({ isTest }) => !isTest);
  if (!plot || !point) return undefined;
  const pixelsTo = (x, y) => (x === point.x && y === point.y ? 0 : Infinity);
  const follow = plot.spec.gesture.press({ ...point, pixelsTo });
  const { port1, port2 } = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => port2.postMessage((port1.onmessage = resolve) && null));
  const times = [];
  for (let move = 1; move <= 40 && follow; move++) {
    const before = lab.result.scene;
    let start = performance.now();
    follow({ x: point.x + (move % 2) * 0.05 + 0.002, y: point.y, pixelsTo });
    while (lab.result.scene === before) await nextTask();
    await lab.updateComplete;
    const refit = performance.now() - start;
    // Plots paint in the next animation frame. The wait for it is idle time, and is not counted.
    start = await new Promise((resolve) => requestAnimationFrame(() => resolve(window.frameBegan)));
    times.push(refit + performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

function watchFrames() {
  const mark = () => {
    window.frameBegan = performance.now();
    requestAnimationFrame(mark);
  };
  mark();
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
}

async function benchPages(names) {
  const [{ server, url }, browser] = await Promise.all([serveSite(0), launchBrowser()]);
  console.log(
    '| Lab | Cold, KB gzipped | First picture, ms | Idle, ms | Drag of 500 points, ms | Longest task in the drag, ms |',
  );
  console.log('| --- | ---: | ---: | ---: | ---: | ---: |');
  for (const { id } of entries.filter((entry) => names.length === 0 || names.includes(entry.id))) {
    const paths = new Set();
    const record = (request) => paths.add(request.url);
    server.on('request', record);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const whenIs = (selector) =>
      page
        .waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector)
        .then((time) => time.jsonValue());
    await page.goto(`${url}embed.html#/${id}`, { waitUntil: 'commit' });
    const drawn = await whenIs('occam-lab[status]:not([status=loading])');
    const idle = await whenIs('occam-lab[status=ready]');
    server.off('request', record);
    const sizes = await Promise.all(
      [...paths].map(
        async (path) => gzipSync(await (await fetch(new URL(path, url))).arrayBuffer()).length,
      ),
    );

    const lab = page.locator('occam-lab');
    await lab.evaluate((element) => element.setAttribute('params', 'size=500'));
    await whenIs('occam-lab[status=ready]');
    await page.evaluate(watchFrames);
    const drag = await lab.evaluate(timeDrags);
    const longest =
      drag &&
      (await page.evaluate(() =>
        window.longestTask ? Math.round(window.longestTask) : 'under 50',
      ));
    const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
    console.log(
      `| ${[id, ...[kilobytes, drawn, idle].map(Math.round), drag?.toFixed(1), longest].join(' | ')} |`,
    );
    await page.close();
  }
  await browser.close();
  server.close();
}

await benchPages(process.argv.slice(2));
