import { memo } from './memo.ts';
import type { Compute } from './run.ts';
import { undownloaded } from './undownloaded.ts';

const computes = import.meta.glob<Compute>('../../labs/*/compute.ts');

/** Remembered, since importing a module again takes a task for each module that it needs. */
export const loadCompute = memo(
  (lab: string): Promise<Compute> => computes[`../../labs/${lab}/compute.ts`]().catch(undownloaded),
  Infinity,
);
