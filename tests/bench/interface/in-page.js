import { heapBytes } from 'occam-ml';
import { timeCalls } from './calls.js';

/** A page cannot see its process's memory, so this is that of the module alone. */
function watchMemory() {
  const before = heapBytes();
  return () => (heapBytes() - before) / 1e6;
}

const now = () => performance.now();
const readSample = async () => (await fetch('sample.json')).json();

window.timeCalls = (job) => timeCalls(job, { now, watchMemory, report: window.report, readSample });
