// The parts of `npm run bench` that time the library. options.js has the command line.
import { cpus } from 'node:os';
import { compare } from './comparison.js';
import { files, timeFiles } from './files.js';
import { cases } from './interface/cases.js';
import { sweep } from './interface/sweep.js';
import { readOptions } from './options.js';
import { describeSize } from './size.js';
import { workloads } from './workloads.js';

const settings = readOptions(process.argv.slice(2));
const isChosen = ({ name }) =>
  settings.words.every((word) => name.toLowerCase().includes(word.toLowerCase()));

const parts = {
  table: ['The headline table', workloads.filter((each) => each.isHeadline), compare],
  more: ['More workloads', workloads.filter((each) => !each.isHeadline), compare],
  node: ['The interface in Node', cases, sweep],
  chromium: ['The interface in Chromium', cases, sweep],
  files: ['Reading files', files, timeFiles],
};

const time = settings.time === 'cpu' ? 'processor time' : 'real time';
console.log(`${cpus()[0].model}, Node ${process.version}, one thread each, ${time}.`);
console.log(describeSize());
let hasRun = false;
for (const [part, [title, all, run]] of Object.entries(parts)) {
  const chosen = all.filter(isChosen);
  if (!settings.parts.includes(part) || chosen.length === 0) continue;
  console.log(`\n## ${title}\n`);
  await run(chosen, settings, part);
  hasRun = true;
}
if (!hasRun) {
  console.error(`No workload has "${settings.words.join('" and "')}" in its name.`);
  process.exitCode = 1;
}
