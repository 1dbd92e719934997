import { peersPython } from '../build/python.ts';
import { run, runPackage } from '../build/shell.ts';
import { main as build } from './build.ts';

/** With no arguments, the library and then the pages. `page [lab…]` or a workload's words choose. */
export async function main(args: string[]): Promise<void> {
  await build();
  if (args[0] !== 'page') {
    run(process.execPath, ['tests/bench/run.js', ...args], {
      ...process.env,
      OCCAM_PYTHON: peersPython(),
    });
  }
  if (args.length === 0 || args[0] === 'page')
    runPackage('tsx', ['tests/bench/page.js', ...args.slice(1)]);
}
