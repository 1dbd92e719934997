import { expect, test } from 'vitest';
import { pick } from './support/own-data.js';
import { useSite } from './support/site.js';

const site = useSite();

async function bring(lab, name, text) {
  await pick(lab, name, text);
  await lab.page.locator('.own-card', { hasText: name }).waitFor();
  return (await (await lab.settle()).result()).scene;
}

const markup = '<img src="https://example.com/seen.png">';
const message = (subject, body, labels) =>
  `From 1@xxx Mon Jan 04 10:00:00 2021\nX-Gmail-Labels: ${labels}\nSubject: ${subject}\nContent-Type: text/html\n\n${body}${markup}\n\n`;

test('the spam lab judges a few messages, and trains on a mailbox', async () => {
  const lab = await site.open('spam-filter', 'trainSize=100');
  const errors = await lab.figure('Held-out error');
  const judged = await bring(lab, 'one.mbox', message(markup, 'Lunch at noon?', 'Inbox'));
  expect(judged.list).toHaveLength(1);
  expect(await lab.page.locator('.messages .subject').innerText()).toBe(markup);
  expect(await lab.figure('Held-out error')).toBe(errors);

  const mailbox = Array.from({ length: 40 }, (_, i) =>
    i < 10
      ? message(`Note ${i}`, 'zorblat offer', 'Spam')
      : message(`Note ${i}`, 'quimble lunch', 'Inbox'),
  );
  const { available, telling } = await bring(lab, 'all.mbox', mailbox.join(''));
  expect(available).toBe(30);
  const slider = lab.page.locator('[data-setting=trainSize]');
  expect(await slider.locator('.value').innerText()).toBe('30');
  await slider.locator('input').press('ArrowLeft');
  await expect.poll(() => slider.locator('.value').innerText()).toBe('20');
  await slider.locator('input').press('End');
  await expect.poll(() => slider.locator('input').getAttribute('aria-valuetext')).toBe('30');
  await lab.settle();
  expect(telling.spam.map(({ word }) => word)).toContain('zorblat');
  expect(await lab.figure('Held-out error')).toBe(0);
  expect(String(await lab.download('Data')).match(/zorblat/g)).toHaveLength(10);
  await lab.set('part', 'Mistakes');
  expect(await lab.copyLink()).toMatch(/\?v=1&part=mistakes&trainSize=50&own=absent$/);
});

test("the film lab takes one person's export, and then many people's table", async () => {
  const lab = await site.open('movie-recommender', 'nFactors=2');
  const rows = [`The Matrix,1999,x,4.5`, 'Alien,1979,x,5', `${markup},2020,x,3`];
  const mine = await bring(
    lab,
    'ratings.csv',
    ['Name,Year,Letterboxd URI,Rating', ...rows].join('\n'),
  );
  expect(mine.rated.map(({ name }) => name)).toEqual(['Alien', 'The Matrix']);
  expect(await lab.page.locator('.own-card').textContent()).toContain(`${markup} (2020)`);
  await lab.press('Remove the rating of Alien (1979)');
  expect((await lab.result()).scene.rated).toHaveLength(1);
  expect(await lab.copyLink()).toMatch(/\?v=1&nFactors=2&own=absent$/);

  const table = Array.from(
    { length: 48 },
    (_, i) => `user ${i % 7},book ${i % 8},${1 + (i % 8) / 2}`,
  );
  const { picks } = await bring(lab, 'books.csv', ['user,item,rating', ...table].join('\n'));
  expect(picks.map(({ film }) => film.name.split(' ')[0])).toEqual(Array(8).fill('book'));
  await lab.set('part', 'Map of films');
  expect((await lab.result()).scene.landmarks).toHaveLength(8);
});
