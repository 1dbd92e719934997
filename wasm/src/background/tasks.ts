import { instantiate } from '../engine/binding.ts';
import type { Fitted } from '../engine/fitted.ts';
import { Training, type Job } from '../engine/training.ts';
import { takeBuffers } from '../wire/ownership.ts';
import type { TaskContext } from '../worker/protocol.ts';

const millisecondsPerReport = 10;

/** What the library's workers do. The module comes compiled, so a worker downloads nothing. */
export const tasks = {
  async fit(context: TaskContext, module: WebAssembly.Module, job: Job): Promise<Fitted> {
    await instantiate(module);
    const training = new Training(job);
    // The module has its own copy, so this one can be collected while it trains.
    job.inputs = [];
    try {
      // The first report is of the first step alone, so that progress shows at once.
      for (let time = 0; training.isRunning; time = millisecondsPerReport) {
        context.report(training.advance(time));
        await context.pause();
      }
      const fitted = training.snapshot();
      context.transfer(takeBuffers(fitted.fields));
      return fitted;
    } finally {
      training.stop();
    }
  },
};
