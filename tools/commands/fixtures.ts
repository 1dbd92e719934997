import { basename } from 'node:path';
import { listFiles } from '../build/files.ts';
import { peersPython } from '../build/python.ts';
import { run } from '../build/shell.ts';

/** Rewrites scikit-learn's expected answers: those named, or else all. */
export function main(names: string[]): void {
  const scripts = listFiles('tests/wasm/fixtures').filter((path) => path.endsWith('.py'));
  for (const script of scripts) {
    if (names.length === 0 || names.includes(basename(script, '.py'))) run(peersPython(), [script]);
  }
}
