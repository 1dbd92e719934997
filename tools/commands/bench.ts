import { peersPython } from '../build/python.ts';
import { run } from '../build/shell.ts';
import { main as build } from './build.ts';

export async function main(args: string[]): Promise<void> {
  await build();
  run(process.execPath, ['tests/bench/run.js', ...args], {
    ...process.env,
    OCCAM_PYTHON: peersPython(),
  });
}
