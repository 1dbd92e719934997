import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const oneThread = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };

/** Times `module.function` of peers/ on the same data. Gives `{ milliseconds, quality }`. */
export function runNative(peer, data, useCpuTime) {
  const folder = mkdtempSync(join(tmpdir(), 'occam-bench-'));
  let files = 0;
  const describe = (_key, value) => {
    if (ArrayBuffer.isView(value)) return Array.from(value);
    if (!ArrayBuffer.isView(value?.data)) return value;
    const file = join(folder, `${files++}.f64`);
    writeFileSync(file, Float64Array.from(value.data));
    return { matrixFile: file, cols: value.cols };
  };
  try {
    const script = fileURLToPath(new URL('peers/run.py', import.meta.url));
    const output = execFileSync(
      process.env.OCCAM_PYTHON,
      [script, peer, useCpuTime ? 'cpu' : 'clock'],
      {
        input: JSON.stringify(data, describe),
        env: { ...process.env, ...oneThread },
      },
    );
    return JSON.parse(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
