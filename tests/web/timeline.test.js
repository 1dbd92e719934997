import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeFile } from '../../web/src/compute/files.ts';
import { Timeline } from '../../web/src/compute/timeline.ts';
import { readParams, writeParams } from '../../web/src/embed/link.ts';
import { slider, text } from '../../web/src/frame/settings.ts';
import { initialState, withValues } from '../../web/src/frame/state.ts';

// The parts of the frame that need no page.

/** Adds `rate` to a total at each step. */
function playOut(length, plan) {
  let { rate } = plan.values;
  function* frames() {
    for (let step = 0, total = 0; step < length; step++, total += rate)
      yield { phase: 'add', metrics: { total }, status: 'running' };
  }
  const retune = (values) => (rate = values.rate);
  const timeline = new Timeline(
    { frames: frames(), retune, scene: ({ frame }) => frame.metrics.total },
    plan,
  );
  while (!timeline.isDone) timeline.advance(plan.step);
  return timeline;
}

test('a long run keeps few frames, among them the one asked for and the last', () => {
  const plan = { values: { rate: 1 }, changes: [], step: 54_321 };
  const timeline = playOut(100_000, plan);
  expect(timeline.course().steps.length).toBeLessThan(800);
  expect(timeline.still(plan).scene).toBe(54_321);
  expect(timeline.still({ ...plan, step: undefined })).toMatchObject({
    scene: 99_999,
    isAtEnd: true,
  });
});

test('frames that are scored together are each scored once, and only if kept', () => {
  const frames = Array.from({ length: 300 }, (_, n) => ({ metrics: { n }, status: 'running' }));
  const batches = [];
  const measureAll = (some) => {
    batches.push(some.length);
    return some.map(({ metrics }) => ({ twice: 2 * metrics.n }));
  };
  const timeline = new Timeline({ frames, measureAll }, { values: {}, changes: [] });
  while (timeline.lastStep < 9) timeline.advance();
  timeline.course();
  while (!timeline.isDone) timeline.advance();
  timeline.course();
  const { steps, history } = timeline.course();
  expect(history).toEqual({ n: steps, twice: steps.map((step) => 2 * step) });
  expect(batches).toEqual([10, steps.length - 10]);
});

const settings = {
  rate: slider({ min: 0, max: 100, initial: 1, affects: 'live' }),
  message: text({ initial: '', maxLength: 50, personal: true }),
};

test('a change in mid-run applies to the steps after it', () => {
  const changed = withValues({ ...initialState(settings), step: 3 }, settings, { rate: 10 });
  expect(playOut(6, changed).course().history.total).toEqual([0, 1, 2, 3, 13, 23]);
});

test('any state survives a link, and personal settings stay out of the address bar', () => {
  const edit = fc.record({
    step: fc.nat(50),
    rate: fc.double({ min: 0, max: 100, noNaN: true }),
    message: fc.string({ unit: 'grapheme', maxLength: 5 }),
  });
  const property = fc.property(fc.array(edit), (edits) => {
    const state = edits.reduce(
      (before, { step, ...values }) => withValues({ ...before, step }, settings, values),
      initialState(settings),
    );
    expect(readParams(writeParams(state, settings, true), settings)).toEqual({
      state,
      ignored: [],
    });
    expect(writeParams(state, settings, false)).not.toContain('message');
  });
  fc.assert(property, { seed: 2027 });
});

test('text stays text in a spreadsheet and in a script', () => {
  const hostile = '=1+1,"</script>\n`${x}`';
  const takeAway = {
    table: { columns: ['a'], rows: [[hostile], [-1]] },
    variables: { hostile },
    javaScript: { imports: [], body: '' },
  };
  expect(writeFile(takeAway, 'csv', [])).toBe('a\r\n"\'=1+1,""</script>\n`${x}`"\r\n-1\r\n');
  const script = writeFile(takeAway, 'js', []);
  expect(script).not.toContain('</script>');
  expect(JSON.parse(/const hostile = (.*);/.exec(script)[1])).toBe(hostile);
});
