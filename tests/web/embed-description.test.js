import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reachableDatasets } from '../../web/src/embed/data-terms.ts';
import { panels, plainEmbed, readEmbed, writeEmbed } from '../../web/src/embed/description.ts';
import { Locks } from '../../web/src/embed/locks.ts';
import { restoreState, saveState } from '../../web/src/session/saved-state.ts';
import { goalOf } from '../../web/src/frame/goals.ts';
import { choice, numbers, slider, text } from '../../web/src/frame/settings.ts';
import { fuzzing } from '../support/fuzzing.js';
import { sessionAt } from './support/labs.js';

const lab = {
  settings: {
    data: choice({ label: 'Data', choices: { a: 'A', b: 'B' }, initial: 'a', resets: ['drawn'] }),
    learningRate: slider({ label: 'Rate', min: 0, max: 1, initial: 0.5, affects: 'live' }),
    drawn: numbers({ min: 0, max: 9, maxCount: 5000 }),
    message: text({ initial: '', maxLength: 50, personal: true }),
  },
  challenges: [
    {
      title: 'Fay’s low error',
      goal: 'Get under {error}%.',
      thresholds: { error: { label: 'Error', initial: 5, min: 1, max: 40, step: 1 } },
      isWon: ({ scene }, { error }) => scene < error,
    },
    { title: 'Other', goal: 'Never.', isWon: () => false },
  ],
};
const names = Object.keys(lab.settings);
const seeded = fuzzing(200);
const anyText = fc.string({ unit: 'grapheme', maxLength: 8 });

test('any set-up comes back from its link as it was', () => {
  const anyEmbed = fc.record({
    title: anyText,
    instructions: anyText,
    theme: fc.constantFrom('auto', 'light', 'dark'),
    omitted: fc.subarray(Object.keys(panels)),
    locked: fc.subarray(names),
    hidden: fc.subarray(names),
    challenges: fc.constantFrom(['fays-low-error'], ['fays-low-error', 'other']),
    thresholds: fc.record({
      'fays-low-error': fc.record({ error: fc.integer({ min: 1, max: 40 }) }),
    }),
  });
  fc.assert(
    fc.property(
      anyEmbed,
      anyText.filter(({ length }) => length <= 50),
      (chosen, message) => {
        const embed = { ...plainEmbed(lab), ...chosen };
        embed.start.values.message = message;
        const read = readEmbed(writeEmbed(embed, lab), lab);
        expect(read).toEqual({ embed, isSetUp: true, now: embed.start, ignored: [] });
      },
    ),
    seeded,
  );
});

test('each mistake is listed, and the rest still holds', () => {
  const bad = [
    'embed=2',
    'embed.theme=toString',
    'embed.goal.fays-low-error.error=99',
    'embed.goal.__proto__.error=2',
    'embed.size=1',
  ];
  const { embed, ignored } = readEmbed([...bad, 'embed.lock=data,nothing'].join('&'), lab);
  expect(ignored).toHaveLength(6);
  expect(embed).toEqual({ ...plainEmbed(lab), locked: ['data'] });
});

test('a threshold changes both the text and the test', () => {
  const goal = goalOf(lab.challenges[0], { error: 12 });
  expect(goal.goal).toBe('Get under 12%.');
  expect([goal.isWon({ scene: 11 }), goalOf(lab.challenges[0]).isWon({ scene: 11 })]).toEqual([
    true,
    false,
  ]);
});

test('a lock holds against changes in mid-run, and against what would clear it', () => {
  const { embed, now } = readEmbed(
    'drawn=1_2&embed.lock=drawn_learningRate&embed.now=data%3Db%26learningRate.3%3D1',
    lab,
  );
  expect(now.changes).toHaveLength(1);
  expect(new Locks(embed, lab.settings).hold(now)).toEqual(embed.start);
});

const toyAt = (params) => sessionAt('toy', lab, params);

test('a compact state fits SCORM, keeps the score, and holds nothing that the learner made', () => {
  const changes = Array.from({ length: 200 }, (_, step) => `learningRate.${1000 + step}=0.123`);
  const session = toyAt(
    `drawn=${Array(5000).fill(7).join('_')}&message=secret&${changes.join('&')}`,
  );
  session.scorecard.judge({ scene: 1 });
  const saved = JSON.stringify(saveState(session, { compact: true }));
  expect(saved.length).toBeLessThanOrEqual(4096);
  expect(saved).not.toMatch(/7_7|secret/);

  const resumed = toyAt('drawn=1_2');
  restoreState(resumed, saved);
  expect(resumed.state.values).toEqual({
    data: 'a',
    learningRate: 0.123,
    drawn: [1, 2],
    message: '',
  });
  expect(resumed.scorecard.progress.score).toBe(50);
});

test('whatever is not a state is refused, and changes nothing', () => {
  const session = toyAt('data=b');
  const { state } = session;
  fc.assert(
    fc.property(fc.anything(), (given) => {
      expect(() => restoreState(session, given)).toThrow(/state/);
    }),
    seeded,
  );
  expect(() => restoreState(session, { ...saveState(session), lab: 'svm' })).toThrow('another lab');
  expect(session.state).toBe(state);
});

test('data is within reach by a choice, a slider or an experiment, unless a lock bars the way', () => {
  const withData = {
    ...lab,
    experiments: [{ settings: { data: 'b', learningRate: 0.25 } }],
    datasets: ({ data, learningRate }) =>
      ({ 'a 0.5': ['iris'], 'b 0.5': ['ames'], 'a 1': ['mnist'], 'b 0.25': ['coins'] })[
        `${data} ${learningRate}`
      ] ?? [],
  };
  const reached = (params) => reachableDatasets(withData, readEmbed(params, withData).embed);
  expect(reached('')).toEqual(['ames', 'coins', 'iris', 'mnist']);
  expect(reached('embed.lock=data')).toEqual(['iris', 'mnist']);
  expect(reached('embed.hide=learningRate')).toEqual(['ames', 'iris']);
});
