import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useSite } from './support/site.js';

// A course site of another origin, which also holds a copy of the built files under a sub-path.
const site = useSite();
let host, hostUrl;
let hostPage = { body: '', policy: undefined };

beforeAll(async () => {
  const files = sirv('dist', { dev: true });
  host = createServer((request, response) => {
    if (hostPage.policy) response.setHeader('Content-Security-Policy', hostPage.policy);
    if (request.url === '/')
      return response.setHeader('Content-Type', 'text/html').end(hostPage.body);
    return files(request, response);
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  hostUrl = `http://127.0.0.1:${host.address().port}/`;
});
afterAll(() => host.close());

async function visit(body, policy) {
  hostPage = { body: `<!doctype html>${body}`, policy };
  const page = await site.newPage();
  const refusals = [];
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && refusals.push(message.text()),
  );
  await page.goto(hostUrl);
  return { page, refusals };
}

async function clustersIn(frame) {
  await frame.locator('occam-lab[status=ready]').waitFor();
  return frame.locator('[data-figure=Clusters] dd').innerText();
}

const element = '<occam-lab lab="k-means" params="nClusters=4"></occam-lab>';
const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test('one script tag from another origin defines the element, which trains in a worker', async () => {
  const { page } = await visit(`<script src="${site.url}occam.js"></script>${element}`);
  expect(await clustersIn(page)).toBe('4');
  expect(page.workers().length).toBeGreaterThan(0);
  await page.locator('occam-lab').evaluate((lab) => lab.setAttribute('params', 'nClusters=2'));
  expect(await clustersIn(page)).toBe('2');
  expect(page.url()).toBe(hostUrl);
});

test('a lab runs in a sandboxed frame', async () => {
  const source = `${site.url}embed.html#/k-means?nClusters=4`;
  const { page } = await visit(
    `<iframe sandbox="allow-scripts" width="900" height="700" src="${source}"></iframe>`,
  );
  expect(await clustersIn(page.frameLocator('iframe'))).toBe('4');
});

test('a lab runs under a sub-path and a strict policy, and breaks none of it', async () => {
  const { page, refusals } = await visit(
    `<script src="site/occam.js"></script>${element}`,
    `${strict}; worker-src 'self' blob:`,
  );
  expect(await clustersIn(page)).toBe('4');
  expect(page.workers().length).toBeGreaterThan(0);
  expect(refusals).toEqual([]);
});

test('a lab runs where workers are forbidden', async () => {
  const { page } = await visit(
    `<script src="site/occam.js"></script>${element}`,
    `${strict}; worker-src 'none'`,
  );
  expect(await clustersIn(page)).toBe('4');
  expect(page.workers()).toEqual([]);
});

test('the library trains in a worker from a plain module script', async () => {
  const { page } = await visit('<p>A page</p>');
  const script = `import('/index.js').then(async ({ SpamFilter }) => {
    const filter = await new SpamFilter().fitAsync(['win a prize', 'lunch at noon'], ['spam', 'ham']);
    return filter.predict(['a prize', 'lunch?']);
  })`;
  expect(await page.evaluate(script)).toEqual(['spam', 'ham']);
  expect(page.workers()).toHaveLength(1);
});
