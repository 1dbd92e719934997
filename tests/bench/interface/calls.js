// Times each call of the public API on one case at one size. It runs in Node and in a browser.
import { StandardScaler, init, load, setWorkerCount } from 'occam-ml';
import { toRows } from '../shapes.js';
import { bestTime } from '../timing.js';
import { cases } from './cases.js';

/** A first fit also pays for fresh memory and for compiling, so fits are repeated for longer. */
const forFits = { rounds: 3, least: 150, most: 600 };
const forOthers = { rounds: 3, least: 50, most: 100 };
/** A fit that takes more milliseconds is not run to its end again in that way. */
const longFit = { nested: 3000, worker: 8000 };

function firstStep(model, inputs) {
  const frames = model.steps(...inputs);
  frames.next();
  frames.return();
}

async function firstStepInWorker(model, inputs) {
  const stopper = new AbortController();
  const options = { signal: stopper.signal, onProgress: () => stopper.abort() };
  await model.fitAsync(...inputs, options).catch((error) => {
    if (error.code !== 'aborted') throw error;
  });
}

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

  async function elapsed(work) {
    const start = now();
    await work();
    return now() - start;
  }

  async function once(call, work) {
    await report({ call });
    await report({ [call]: await elapsed(work) });
  }

  async function time(call, work, rounds = forOthers, onFirst = () => {}) {
    if (skip.includes(call)) return undefined;
    let last;
    const onRound = (milliseconds, result, isFirst) => {
      [last, times[call]] = [result, milliseconds];
      return report({ [call]: milliseconds, ...(isFirst && onFirst(result, milliseconds)) });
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
  const aboutFirst = (fitted, firstFit) => ({
    firstFit,
    megabytes: peak(),
    inputMegabytes: bytes / 1e6,
    modelMegabytes: modelBytes(fitted) / 1e6,
  });
  const model = await time('fit', () => make(size).fit(...inputs), forFits, aboutFirst);
  if (!model) return;
  await time('many', () => model[method](...many));
  await time('one', () => model[method](...one));
  const saved = await time('save', () => JSON.stringify(model));
  if (saved) await time('load', () => load(saved));
  await once('firstWorker', () => new StandardScaler().fitAsync([0, 1]));

  let direct;
  /** The ways to fit differ on the way in, so for a long fit only that is timed, beside `fit`'s. */
  async function timeFit(call, fit, begin) {
    if (times.fit < longFit[call]) return time(call, fit, forFits);
    if (skip.includes(call)) return undefined;
    await report({ call });
    direct ??= await elapsed(() => firstStep(make(size), inputs));
    return report({ [call]: { extra: Math.max(0, (await elapsed(begin)) - direct) } });
  }

  await timeFit(
    'worker',
    () => make(size).fitAsync(...inputs),
    () => firstStepInWorker(make(size), inputs),
  );
  if (!inputs[0].cols || skip.includes('nested')) return;
  // This stops the worker, whose memory would be in the way.
  setWorkerCount(1);
  await report({ call: 'nested' });
  const nested = inputs.with(0, toRows(inputs[0]));
  await timeFit(
    'nested',
    () => make(size).fit(...nested),
    () => firstStep(make(size), nested),
  );
}
