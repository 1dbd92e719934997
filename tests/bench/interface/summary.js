// What a sweep's table says of the targets, and where the interfaces differ most.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { script } from '../child.js';
import { figure } from '../markdown.js';

export const callTitles = {
  fit: 'Fit',
  nested: '`number[][]`',
  worker: 'Worker',
  many: 'Predict',
  one: 'One',
  save: 'Save',
  load: 'Load',
};

const baseMegabytes = 32;
/** Ten times the data no longer fits in the processor's caches, and one run is noisy. */
const growthAllowance = 1.5;
/** A ratio of times that differ by less says little. */
const leastGap = 20;

const nodeFigures = script('../../build/interface-in-node.json');

const placeOf = ({ name, size }) => `${name} at ${figure(size)}`;
const say = (title, items) => console.log(`- ${title}: ${items.join('; ') || 'none'}.`);

function median(rows, call) {
  const times = rows.map((row) => row[call]).filter(Number.isFinite);
  return figure(times.sort((a, b) => a - b)[times.length >> 1]);
}

function fasterGrowth(rows) {
  return rows.flatMap(({ name, size, sizes, fit, firstFit, growth = 10 }, i) => {
    if (size !== sizes.at(-1)) return [];
    // A fit that was timed once paid for fresh memory, as the smaller one did in its first round.
    const ratio = fit / rows[i - 1][fit === firstFit ? 'firstFit' : 'fit'];
    return ratio > growthAllowance * growth ? `${name}, ${figure(ratio)} × for ${growth} ×` : [];
  });
}

function overMemory(rows) {
  return rows.flatMap((row) => {
    const { megabytes, inputMegabytes, modelMegabytes, cacheMegabytes = 0 } = row;
    const allowed = 3 * inputMegabytes + modelMegabytes + cacheMegabytes + baseMegabytes;
    return megabytes > allowed
      ? `${placeOf(row)}, ${figure(megabytes)} MB for ${figure(allowed)}`
      : [];
  });
}

function worstGaps(pairs) {
  return pairs
    .filter(({ time, beside }) => time - beside > leastGap)
    .sort((a, b) => b.time / b.beside - a.time / a.beside)
    .slice(0, 3)
    .map(({ place, time, beside }) => `${place}, ${figure(time)} ms for ${figure(beside)}`);
}

const besideFit = (rows, call) =>
  rows.map((row) => ({ place: placeOf(row), time: row[call], beside: row.fit }));

const eachCall = (rows) =>
  rows.flatMap((row) =>
    Object.entries(callTitles).map(([call, title]) => [`${placeOf(row)}, ${title}`, row[call]]),
  );

function compareWithNode(rows) {
  if (!existsSync(nodeFigures)) return console.log('- Run `node` first, to compare with it.');
  const { date, time: clock, calls } = JSON.parse(readFileSync(nodeFigures, 'utf8'));
  const inNode = new Map(calls);
  const pairs = eachCall(rows)
    .map(([place, time]) => ({ place, time, beside: inNode.get(place) }))
    .filter(({ time, beside }) => Number.isFinite(time) && Number.isFinite(beside));
  if (pairs.length === 0) return console.log('- The last run of `node` had none of these cases.');
  const logs = pairs.map(({ time, beside }) => Math.log(time / beside));
  const mean = Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  const run = `${date}${clock === 'cpu' ? ', in processor time' : ''}`;
  const title = `Beside Node (${run}), a geometric mean of ${figure(mean)} × its times. Furthest behind`;
  return say(title, worstGaps(pairs));
}

export function summarise(rows, runtime, time) {
  const [init, firstWorker] = ['init', 'firstWorker'].map((call) => median(rows, call));
  console.log(
    `\n- \`init()\` takes ${init} ms (target 30), and the first worker ${firstWorker} ms.`,
  );
  say(
    `Fits that grow over ${growthAllowance} × as fast as the algorithm needs`,
    fasterGrowth(rows),
  );
  say('Peaks over the memory target', overMemory(rows));
  say('A worker is furthest behind `fit`', worstGaps(besideFit(rows, 'worker')));
  say('`number[][]` is furthest behind a typed array', worstGaps(besideFit(rows, 'nested')));
  const calls = eachCall(rows);
  const untimed = calls.filter(([, outcome]) => typeof outcome === 'string');
  say(
    'Calls with no time',
    untimed.map((call) => call.join(': ')),
  );
  if (runtime !== 'node') return compareWithNode(rows);
  const date = new Date().toISOString().slice(0, 10);
  return writeFileSync(nodeFigures, JSON.stringify({ date, time, calls }));
}
