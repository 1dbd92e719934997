import type { ErrorCode } from '../errors.ts';

export type Request =
  { type: 'run'; id: number; task: string; args: unknown[] } | { type: 'cancel'; id: number };

export type Reply =
  | { type: 'ready' }
  | { type: 'progress' | 'result'; id: number; value: unknown }
  | { type: 'error'; id: number; code: ErrorCode; message: string };

export interface TaskContext {
  /** Passes a value to the caller's `onProgress`. */
  report(progress: unknown): void;
  /** Await this between pieces of work. It lets other work in, and throws once cancelled. */
  pause(): Promise<void>;
  /** Names buffers of the result to move to the caller rather than copy. */
  transfer(buffers: ArrayBuffer[]): void;
}

export type Task = (context: TaskContext, ...args: never[]) => unknown;
export type Tasks = Record<string, Task>;
