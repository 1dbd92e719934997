import type { TaskContext } from 'occam-ml/worker';
import { loadCompute } from '../compute/load.ts';
import type { Own } from './own.ts';
import { holdOwn } from './pack.ts';
import { tableTasks } from './table/tasks.ts';
import { watched } from './watched.ts';

/** What an import's worker does. */
export const ownTasks = {
  ...tableTasks,

  async read(
    context: TaskContext,
    lab: string,
    setting: string,
    name: string,
    files: File[],
    settings: unknown,
  ): Promise<Own> {
    const { readers } = await loadCompute(lab);
    return holdOwn(name, await readers![setting](files, { settings, ...watched(context) }));
  },
};
