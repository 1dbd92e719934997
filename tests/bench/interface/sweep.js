// Each call of the public API, on each case at each of its sizes.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collect, script } from '../child.js';
import { figure, startTable } from '../markdown.js';
import { workloads } from '../workloads.js';
import { inChromium } from './chromium.js';
import { callTitles, summarise } from './summary.js';

const sampleIn = (folder) => join(folder, 'sample.json');

const inNode = ({ cap, time }, folder) => ({
  measure(job) {
    const args = [script('interface/in-node.js'), JSON.stringify(job), sampleIn(folder), time];
    return collect(process.execPath, ['--max-old-space-size=8000', ...args], cap);
  },
  close() {},
});

async function writeSample(source, folder) {
  const sample = await workloads.find(({ name }) => name.startsWith(source)).prepare();
  const plain = (_key, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);
  writeFileSync(sampleIn(folder), JSON.stringify(sample, plain));
}

/** A call that is stopped, or that crashes, ends its process. Another makes the remaining calls. */
async function measureAll(measure, name, size, cap) {
  let row = {};
  for (;;) {
    const skip = Object.keys(row).filter((call) => call !== 'fit');
    const figures = await measure({ name, size, skip }).catch((error) => {
      console.error(`${name}, ${size}: ${error.message}`);
      return { ...error.figures, hasFailed: true };
    });
    const { isCapped, hasFailed, call = 'init', ...times } = figures;
    row = { ...times, ...row };
    if (!isCapped && !hasFailed) return row;
    const outcome = isCapped ? `over ${cap / 1000} s` : 'failed';
    if (call === 'fit' || !(call in callTitles)) return { fit: outcome, ...row };
    row[call] ??= outcome;
  }
}

const cellOf = (time) => (typeof time === 'object' ? `+${figure(Math.round(time.extra))}` : time);

const columns = {
  Workload: ({ name, size, sizes }) => (size === sizes[0] ? name : ''),
  Size: ({ size }) => size,
  ...Object.fromEntries(
    Object.entries(callTitles).map(([call, title]) => [title, (row) => cellOf(row[call])]),
  ),
  'Peak, MB': ({ megabytes }) => megabytes && Math.round(megabytes),
};

export async function sweep(cases, { callCap: cap, time }, runtime) {
  const folder = mkdtempSync(join(tmpdir(), 'occam-bench-'));
  const { measure, close } = await (runtime === 'node' ? inNode : inChromium)(
    { cap, time },
    folder,
  );
  console.log(`Times are in milliseconds${runtime === 'node' ? '' : ', by the clock'}.\n`);
  const print = startTable(columns, /Workload/);
  const rows = [];
  try {
    for (const each of cases) {
      if (each.source) await writeSample(each.source, folder);
      for (const size of each.sizes) {
        rows.push({ ...each, size, ...(await measureAll(measure, each.name, size, cap)) });
        print(rows.at(-1));
      }
    }
  } finally {
    await close();
    rmSync(folder, { recursive: true });
  }
  summarise(rows, runtime, time);
}
