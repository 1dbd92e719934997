// Times each call of the public API on one case at one size. It runs in Node and in a browser.
import { StandardScaler, init, load } from 'occam-ml';
import { toRows } from '../shapes.js';
import { bestTime } from '../timing.js';
import { cases } from './cases.js';

/** A first fit also pays for fresh memory and for compiling, so fits are repeated for longer. */
const forFits = { rounds: 3, least: 150, most: 800 };
const forOthers = { rounds: 3, least: 50, most: 100 };
/** A fit that takes longer is not run a third time, to find what `number[][]` adds to it. */
const longFit = 3000;

function bytesIn(value) {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.values(value).reduce((sum, part) => sum + bytesIn(part), 0);
}

/** No public call gives the size of a model, so this reads its private state. */
function modelBytes(model) {
  for (let level = model; ; level = Object.getPrototypeOf(level)) {
    const state = Object.getOwnPropertySymbols(level).find((key) => key.description === 'state');
    if (state) return bytesIn(model[state]().fitted.fields);
  }
}

/**
 * The calls in `skip` are left out. `now` is the clock, `watchMemory` starts a gauge in MB, and
 * `report` takes figures as they come, and the `call` that is under way.
 */
export async function timeCalls({ name, size, skip }, { now, watchMemory, report, readSample }) {
  const times = {};

  async function once(call, work) {
    await report({ call });
    const start = now();
    await work();
    await report({ [call]: now() - start });
  }

  async function time(call, work, rounds = forOthers, onFirst = () => {}) {
    if (skip.includes(call)) return undefined;
    let last;
    const onRound = (milliseconds, result, isFirst) => {
      [last, times[call]] = [result, milliseconds];
      return report({ [call]: milliseconds, ...(isFirst && onFirst(result)) });
    };
    try {
      await report({ call });
      await bestTime(work, now, onRound, rounds);
    } catch (error) {
      // A JavaScript string holds some 500 MB.
      const isTooLarge = error instanceof RangeError || error.code === 'too-large';
      await report({ [call]: isTooLarge ? 'too large' : 'failed' });
      if (!isTooLarge) console.error(`${name}, ${size}, ${call}: ${error}`);
    }
    return last;
  }

  await once('init', init);
  await report({ call: 'data' });
  const { make, data, source, method = 'predict' } = cases.find((each) => each.name === name);
  const { inputs, bytes, many, one } = data(size, source && (await readSample()));

  const peak = watchMemory();
  const memory = (fitted) => ({
    megabytes: peak(),
    inputMegabytes: bytes / 1e6,
    modelMegabytes: modelBytes(fitted) / 1e6,
  });
  const model = await time('fit', () => make(size).fit(...inputs), forFits, memory);
  if (!model) return;
  await time('many', () => model[method](...many));
  await time('one', () => model[method](...one));
  const saved = await time('save', () => JSON.stringify(model));
  if (saved) await time('load', () => load(saved));
  await once('firstWorker', () => new StandardScaler().fitAsync([0, 1]));
  await time('worker', () => make(size).fitAsync(...inputs), forFits);
  if (!inputs[0].cols || skip.includes('nested')) return;
  await report({ call: 'nested' });
  const nested = inputs.with(0, toRows(inputs[0]));
  if (times.fit < longFit) {
    await time('nested', () => make(size).fit(...nested), forFits);
    return;
  }
  // The two forms differ only on the way in, which is over before the first step.
  const timeToBegin = (given) => {
    const start = now();
    const [frame] = make(size).steps(...given);
    return frame && now() - start;
  };
  const typed = timeToBegin(inputs);
  await report({ nestedExtra: Math.max(0, timeToBegin(nested) - typed) });
}
