import { messageOf } from '../errors.ts';
import type { Reply, Request, Tasks } from './protocol.ts';
import { createRunner } from './runner.ts';

/** Somewhere that tasks run. */
export interface Thread {
  post(request: Request, transfer?: ArrayBuffer[]): void;
  /** In Node, only a busy thread keeps the process alive. */
  setBusy?(isBusy: boolean): void;
  terminate(): void;
}

interface Listener {
  onReply: (reply: Reply) => void;
  onFailure: (reason: string) => void;
}

function startNodeThread(script: string, { onReply, onFailure }: Listener): Thread {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  // The parent's flags, such as --input-type, may not suit a worker.
  const worker = new Worker(script, { eval: true, execArgv: [] });
  worker.on('message', onReply);
  worker.on('error', (error) => onFailure(messageOf(error)));
  worker.on('exit', (code) => onFailure(`It exited with code ${code}.`));
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

/** A classic worker from a Blob: the one kind that starts across origins and in sandboxed frames. */
function startBrowserThread(script: string, { onReply, onFailure }: Listener): Thread {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.addEventListener('message', (event: MessageEvent<Reply>) => onReply(event.data));
  worker.addEventListener('messageerror', () => onFailure('Its reply could not be read.'));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onFailure(event.message || 'It could not start.');
  });
  return {
    post: (request, transfer = []) => worker.postMessage(request, transfer),
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

export function startThread(script: string, listener: Listener): Thread {
  return (typeof Worker === 'undefined' ? startNodeThread : startBrowserThread)(script, listener);
}

/** Runs the tasks here, in slices, for where workers are forbidden. */
export function borrowThisThread(tasks: Tasks, onReply: Listener['onReply']): Thread {
  return { post: createRunner(tasks, onReply), terminate() {} };
}
