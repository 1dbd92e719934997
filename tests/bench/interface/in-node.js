// in-node.js JOB SAMPLE cpu|clock
import { readFileSync } from 'node:fs';
import { report } from '../child.js';
import { clock, watchMemory } from '../meters.js';
import { timeCalls } from './calls.js';

const [job, sample, time] = process.argv.slice(2);
const readSample = () => JSON.parse(readFileSync(sample, 'utf8'));
await timeCalls(JSON.parse(job), { now: clock(time === 'cpu'), watchMemory, report, readSample });
