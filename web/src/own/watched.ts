import type { TaskContext } from 'occam-ml/worker';
import type { ReaderContext } from '../compute/reader.ts';

/** A task's reports and its cancelling, in the form that the library's readers take. */
export function watched(context: TaskContext): Omit<ReaderContext<never>, 'settings'> {
  const cancel = new AbortController();
  return {
    signal: cancel.signal,
    onProgress(share) {
      context.report(share);
      context.pause().catch(() => cancel.abort());
    },
  };
}
