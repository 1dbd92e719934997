// npm run bench -- [words in a workload's name] [--cpu] [--alone]
// --cpu counts processor time in place of the clock, which is steadier on a busy machine.
// --alone leaves out the peers.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { init } from 'occam-ml';
import { runNative } from './native.js';

const useCpuTime = process.argv.includes('--cpu');
const withPeers = !process.argv.includes('--alone');
const filters = process.argv.slice(2).filter((arg) => !arg.startsWith('--'));
const now = useCpuTime ? () => process.cpuUsage().user / 1000 : () => performance.now();

/** The best of three runs, or of fewer if they are long. peers/run.py does the same. */
async function bestTime(work) {
  let [best, total, result] = [Infinity, 0, undefined];
  for (let round = 0; round < 3 && total < 10_000; round++) {
    const start = now();
    result = await work();
    const time = now() - start;
    [best, total] = [Math.min(best, time), total + time];
  }
  return { milliseconds: best, result };
}

const folder = new URL('workloads/', import.meta.url);
const modules = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
const workloads = modules
  .flatMap((module) => module.default)
  .filter(({ name }) => filters.every((word) => name.toLowerCase().includes(word.toLowerCase())));

await init();
console.log(`${cpus()[0].model}, Node ${process.version}, one thread each\n`);
console.log(
  '| Workload | Occam, ms | Native, ms | Times as fast | Occam quality | Native quality |',
);
console.log('| --- | ---: | ---: | ---: | --- | --- |');
const ratios = [];
for (const { name, prepare, run, quality, native } of workloads) {
  const data = await prepare();
  const ours = await bestTime(() => run(data));
  const theirs = native && withPeers ? runNative(native, data, useCpuTime) : undefined;
  if (theirs) ratios.push(theirs.milliseconds / ours.milliseconds);
  const times = [
    ours.milliseconds.toFixed(1),
    theirs?.milliseconds.toFixed(1),
    theirs && ratios.at(-1).toFixed(2),
  ];
  console.log(
    `| ${[name, ...times, await quality(ours.result, data), theirs?.quality].join(' | ')} |`,
  );
}
if (ratios.length > 1) {
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(`\nGeometric mean ${mean.toFixed(2)}, worst ${Math.min(...ratios).toFixed(2)}`);
}
