import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export type Environment = NodeJS.ProcessEnv;

/** A failure whose message says it all, shown without a stack trace. */
export class CommandError extends Error {}

export function run(program: string, args: readonly string[], env = process.env): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env });
  if (status !== 0) {
    throw new CommandError(`${[program, ...args].join(' ')} failed. ${error?.message ?? ''}`);
  }
}

/** Runs the command of an installed npm package. */
export function runPackage(name: string, args: readonly string[], env = process.env): void {
  run(join('node_modules', '.bin', name), args, env);
}

export function findProgram(name: string, env = process.env): string | undefined {
  const folders = (env['PATH'] ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}
