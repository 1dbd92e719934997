import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs a module in a fresh Node process, which must end by itself, and gives what it printed. */
export async function runModule(source) {
  const options = { cwd: new URL('../..', import.meta.url), timeout: 170_000 };
  const running = promisify(execFile)(process.execPath, ['--input-type=module'], options);
  running.child.stdin.end(source);
  return (await running).stdout;
}
