import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const euclidean = (dx, dy) => Math.hypot(dx, dy);
const manhattan = (dx, dy) => Math.abs(dx) + Math.abs(dy);

function votersByHand(points, [x, y], k, metric = euclidean) {
  return points
    .filter(({ isTest }) => !isTest)
    .map((point) => ({ ...point, distance: metric(point.x - x, point.y - y) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, k);
}

const votesForB = (voters) => voters.filter(({ label }) => label === 1).length;
const winnerOf = (voters) => Number(2 * votesForB(voters) > voters.length);

async function expectVoteByHand(lab, k, metric) {
  const { points, query } = (await lab.result()).scene;
  const voters = votersByHand(points, query, k, metric);
  expect((await lab.figures())['The query is called']).toBe('AB'[winnerOf(voters)]);
  expect(await lab.figure('Reach of the vote')).toBeCloseTo(voters.at(-1).distance, 2);
  const heldOut = points.filter(({ isTest }) => isTest);
  const wrong = heldOut.filter(
    ({ x, y, label }) => winnerOf(votersByHand(points, [x, y], k, metric)) !== label,
  );
  expect(await lab.figure('Held-out error')).toBeCloseTo((100 * wrong.length) / heldOut.length, 1);
}

/** Drags the query to a place that passes the check, with a pixel or two to spare. */
async function dragQueryWhere(lab, isGood) {
  const { points, query } = (await lab.result()).scene;
  const places = Array.from({ length: 140 * 100 }, (_, i) => [
    (i % 140) / 20 - 3.5,
    Math.floor(i / 140) / 20 - 2.5,
  ]);
  const slips = [-0.02, 0.02].flatMap((dx) => [-0.02, 0.02].map((dy) => [dx, dy]));
  const place = places.find(([x, y]) =>
    slips.every(([dx, dy]) => isGood(points, [x + dx, y + dy])),
  );
  await lab.drag(query, place);
}

test('the vote and the errors agree with a search by hand, through drags and settings', async () => {
  const lab = await site.open('nearest-neighbors');
  const { query, points } = (await lab.result()).scene;
  await expectVoteByHand(lab, 7);

  await lab.drag(query, [-1, -2.5]);
  expect((await lab.result()).scene.query[1]).toBeCloseTo(-2.5, 1);
  await expectVoteByHand(lab, 7);

  const highest = points.reduce((a, b) => (b.y > a.y ? b : a));
  await lab.drag([highest.x, highest.y], [-1.5, -2.6]);
  const { scene } = await lab.result();
  expect(scene.voters[0].x).toBeCloseTo(-1.5, 1);
  expect(scene.points.map(({ label }) => label)).toEqual(points.map(({ label }) => label));

  await lab.set('metric', 'Manhattan');
  await lab.set('nNeighbors', 3);
  await expectVoteByHand(lab, 3, manhattan);
});

test('a single point is its own electorate', async () => {
  const lab = await site.open('nearest-neighbors', 'drawn=0.0.2');
  expect(await lab.figures()).toMatchObject({ 'The query is called': 'B', 'Held-out error': '–' });
});

describeLab(site, 'nearest-neighbors', {
  states: ['part=limit'],
  experiments: {
    async 'Trust one neighbour'(lab, opening) {
      const { scene } = await lab.result();
      expect(scene.trainError).toBe(0);
      expect(scene.testError).toBeGreaterThan(opening.scene.testError + 0.05);
    },
    async 'Ask almost everyone'(lab, opening) {
      const { scene } = await lab.result();
      expect(scene.points.filter(({ isTest }) => !isTest)).toHaveLength(140);
      expect(scene.trainError).toBeGreaterThan(2 * opening.scene.trainError);
      expect(scene.testError).toBeGreaterThan(2 * opening.scene.testError);
    },
    async 'Walk the city blocks'(lab) {
      const { points, query, voters } = (await lab.result()).scene;
      const placesOf = (list) => new Set(list.map(({ x, y }) => `${x} ${y}`));
      expect(placesOf(voters)).toEqual(placesOf(votersByHand(points, query, 21, manhattan)));
      expect(placesOf(voters)).not.toEqual(placesOf(votersByHand(points, query, 21)));
    },
    async 'Pile up the data'(lab) {
      const { scene, studies } = await lab.result();
      expect(Math.abs(scene.nearestError - 0.32)).toBeLessThan(0.02);
      expect(studies.nearestCurve[0][1]).toBeGreaterThan(scene.nearestError + 0.03);
      expect(studies.votingCurve.at(-1)[1]).toBeCloseTo(scene.testError, 9);
      expect(scene.testError).toBeGreaterThan(0.2);
      expect(scene.testError).toBeLessThan(0.23);
    },
    async 'Herd the noise'(lab) {
      expect(await lab.figure('2R*(1 − R*)')).toBe(32);
      expect(Math.abs((await lab.figure('Held-out error')) - 20)).toBeLessThan(2);
    },
  },
  challenges: {
    'Outvote the nearest': (lab) =>
      dragQueryWhere(lab, (points, place) => {
        const [nearest, ...others] = votersByHand(points, place, 7);
        return others.every(({ label }) => label !== nearest.label);
      }),
    'Split the metrics': (lab) =>
      dragQueryWhere(
        lab,
        (points, place) =>
          winnerOf(votersByHand(points, place, 7)) !==
          winnerOf(votersByHand(points, place, 7, manhattan)),
      ),
    async 'See through the noise'(lab) {
      await lab.set('part', 'More and more data');
      await lab.set('labelNoise', 0.3);
      await lab.set('sampleSize', 2000);
      await lab.set('nNeighbors', 101);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('nNeighbors', 45);
    },
  },
});
