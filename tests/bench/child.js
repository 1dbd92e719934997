import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { writeSync } from 'node:fs';

const oneThread = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };

export const script = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Sends figures to the parent at once, even if the work that follows never yields. */
export function report(figures = {}) {
  writeSync(1, `\n${JSON.stringify(figures)}\n`);
}

/**
 * Runs a process of its own, so that its peak memory is its own and it can be stopped. Gives all
 * that it reported, and `isCapped` if, after its first report, it was ever silent for `cap` ms. If
 * it fails, the error has those `figures`.
 */
export async function collect(program, args, cap = Infinity) {
  const child = spawn(program, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...oneThread },
  });
  const figures = {};
  let timer;
  createInterface(child.stdout).on('line', (line) => {
    // Some peers print their own progress.
    if (!line.startsWith('{')) return;
    Object.assign(figures, JSON.parse(line));
    clearTimeout(timer);
    if (cap < Infinity) timer = setTimeout(() => child.kill('SIGKILL'), cap);
  });
  const [code] = await once(child, 'close');
  clearTimeout(timer);
  if (code !== 0 && !child.killed)
    throw Object.assign(new Error(`${args.join(' ')} failed.`), { figures });
  return { ...figures, isCapped: child.killed };
}
