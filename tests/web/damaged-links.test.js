import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readEmbed, writeEmbed } from '../../web/src/embed/description.ts';
import { restoreState, saveState } from '../../web/src/session/saved-state.ts';
import { idOf } from '../../web/src/frame/goals.ts';
import { fuzzing } from '../support/fuzzing.js';
import { everyLab, sessionAt } from './support/labs.js';

const pieces =
  '0 1 2 9 -1 0.5 1e9 1e-320 0x1 NaN Infinity _ _ . . , ~ - % = & a z # true none absent __proto__ constructor é \ud800'.split(
    ' ',
  );
const junk = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
const numbers = fc
  .tuple(fc.array(fc.integer({ min: -1, max: 12 })), fc.constantFrom('_', '.', ''))
  .map(([list, joint]) => list.join(joint));

/** Legal text, with a piece cut out or put in. */
function spoiled(legal) {
  return fc
    .tuple(fc.constantFrom(...legal), fc.nat(), fc.nat(3), fc.constantFrom('', ...pieces))
    .map(([text, place, cut, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    });
}

function anyParams({ settings, experiments, challenges }) {
  const ofSetting = Object.entries(settings).map(([name, setting]) => {
    const tried = experiments
      .filter((each) => name in each.settings)
      .map((each) => each.settings[name]);
    const legal = [setting.initial, ...tried].map((value) => setting.write(value));
    const key = fc.constantFrom(name, name, name, `${name}.3`, `${name}.3.1`, `${name}.`);
    return fc.tuple(key, fc.oneof(fc.constantFrom(...legal), spoiled(legal), junk, numbers));
  });
  const goals = challenges.flatMap((each) =>
    Object.keys(each.thresholds ?? {}).map((name) => `embed.goal.${idOf(each)}.${name}`),
  );
  const keys =
    'v step embed embed.title embed.theme embed.omit embed.lock embed.hide embed.challenges';
  const words = fc.subarray([...Object.keys(settings), ...challenges.map(idOf), 'lesson']);
  const other = fc.tuple(
    fc.oneof(fc.constantFrom(...keys.split(' '), ...goals), junk),
    fc.oneof(
      junk,
      numbers,
      words.map((list) => list.join('_')),
    ),
  );
  const setting = fc.oneof(...ofSetting);
  const params = fc
    .array(fc.oneof(setting, setting, other))
    .map((pairs) => String(new URLSearchParams(pairs)));
  return fc.oneof(
    params,
    fc.tuple(params, params).map(([start, now]) => `${start}&embed.now=${encodeURIComponent(now)}`),
  );
}

describe.each(everyLab)('%s', (id, lab) => {
  test('what is taken from any link is written as a link that is taken whole', () => {
    fc.assert(
      fc.property(anyParams(lab), (params) => {
        const written = writeEmbed(readEmbed(params, lab).embed, lab);
        const { embed, ignored } = readEmbed(written, lab);
        expect(ignored).toEqual([]);
        expect(writeEmbed(embed, lab)).toBe(written);
      }),
      fuzzing(100),
    );
  });

  test('a saved state with any content is restored to one that can be saved', () => {
    const names = fc.subarray([
      ...Object.keys(lab.settings),
      ...lab.challenges.map(idOf),
      '__proto__',
    ]);
    fc.assert(
      fc.property(anyParams(lab), names, names, (params, withheld, won) => {
        const [first, second] = [sessionAt(id, lab), sessionAt(id, lab)];
        restoreState(
          first,
          JSON.stringify({ version: 1, lab: id, params, withheld, won, score: 1e9 }),
        );
        const saved = saveState(first);
        expect(saved.score).toBeLessThanOrEqual(100);
        restoreState(second, saved);
        expect({ ...saveState(second), withheld: saved.withheld }).toEqual(saved);
      }),
      fuzzing(40),
    );
  });
});
