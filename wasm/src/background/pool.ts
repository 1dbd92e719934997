import { engine } from '../engine/binding.ts';
import type { Fitted } from '../engine/fitted.ts';
import type { Job } from '../engine/training.ts';
import type { Progress } from '../values.ts';
import { takeBuffers } from '../wire/ownership.ts';
import { WorkerPool } from '../worker/pool.ts';
import type { TaskOptions } from '../worker/task-worker.ts';
import { tasks } from './tasks.ts';

/** entry.ts, bundled. */
declare const WORKER_SCRIPT: string;

const pool = new WorkerPool({ script: WORKER_SCRIPT, fallback: () => tasks });

/** Sets how many workers may train at once, and stops the idle ones. Results do not depend on it. */
export function setWorkerCount(count: number): void {
  pool.resize(count);
}

export function trainInBackground(job: Job, options: TaskOptions<Progress>): Promise<Fitted> {
  const transfer = takeBuffers(job.inputs);
  return pool.run('fit', [engine().module, job], { ...options, transfer });
}
