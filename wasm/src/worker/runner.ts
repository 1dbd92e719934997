import { nextTurn } from './next-turn.ts';
import { OccamError, messageOf } from '../errors.ts';
import type { Reply, Request, TaskContext, Tasks } from './protocol.ts';

const sliceMilliseconds = 8;

/** Runs tasks on this thread, and gives the function that takes requests. */
export function createRunner(
  tasks: Tasks,
  send: (reply: Reply, transfer?: ArrayBuffer[]) => void,
): (request: Request) => void {
  const wanted = new Set<number>();

  async function run(id: number, task: string, args: unknown[]): Promise<void> {
    let sliceEnd = performance.now() + sliceMilliseconds;
    let moved: ArrayBuffer[] = [];
    const context: TaskContext = {
      report: (value) => send({ type: 'progress', id, value }),
      transfer: (buffers) => void (moved = moved.concat(buffers)),
      async pause() {
        if (performance.now() >= sliceEnd) {
          await nextTurn();
          sliceEnd = performance.now() + sliceMilliseconds;
        }
        if (!wanted.has(id)) throw new OccamError('aborted', 'The work was cancelled.');
      },
    };
    try {
      wanted.add(id);
      const value = await tasks[task](context, ...(args as never[]));
      send({ type: 'result', id, value }, moved);
    } catch (error) {
      const code = error instanceof OccamError ? error.code : 'internal';
      send({ type: 'error', id, code, message: messageOf(error) });
    } finally {
      wanted.delete(id);
    }
  }

  return (request) => {
    if (request.type === 'cancel') wanted.delete(request.id);
    else void run(request.id, request.task, request.args);
  };
}

/** Call this in a worker's script, to offer tasks to the `TaskWorker` that started it. */
export function serve(tasks: Tasks): void {
  const parent = globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort;
  const port = (parent ?? globalThis) as unknown as MessagePort;
  const receive = createRunner(tasks, (reply, transfer = []) => port.postMessage(reply, transfer));
  port.addEventListener('message', (event: MessageEvent<Request>) => receive(event.data));
  port.postMessage({ type: 'ready' } satisfies Reply);
}
