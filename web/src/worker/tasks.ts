import { init } from 'occam-ml';
import type { TaskContext, Tasks } from 'occam-ml/worker';
import { fetchedSoFar } from '../compute/fetched.ts';
import { writeFile, type FileKind } from '../compute/files.ts';
import { loadCompute } from '../compute/load.ts';
import type { Plan } from '../compute/plan.ts';
import type { Report } from '../compute/run.ts';
import { Timeline } from '../compute/timeline.ts';
import { undownloaded } from '../compute/undownloaded.ts';

export { init };

/** A quick run shows only its result. A slow one shows how far it has got, this often. */
const reportMilliseconds = 60;

const sessions = new Map<number, { runKey: string; timeline: Promise<Timeline> }>();

function close(session: number): void {
  sessions.get(session)?.timeline.then(
    (timeline) => timeline.close(),
    () => {},
  );
  sessions.delete(session);
}

function timelineFor(session: number, lab: string, runKey: string, plan: Plan): Promise<Timeline> {
  if (sessions.get(session)?.runKey !== runKey) {
    close(session);
    const timeline = loadCompute(lab).then(
      async (compute) => new Timeline(await compute.open(plan.values), plan),
    );
    sessions.set(session, { runKey, timeline });
  }
  return sessions.get(session)!.timeline;
}

/** Reports the planned step as soon as it is reached, then trains on to the end. */
async function follow(context: TaskContext, timeline: Timeline, plan: Plan): Promise<void> {
  let isShown = false;
  let due = performance.now() + reportMilliseconds;
  for (;;) {
    const isReached = timeline.isDone || timeline.lastStep >= (plan.step ?? Infinity);
    const isDue = performance.now() >= due && timeline.lastStep >= 0;
    if (timeline.isDone || isDue || (isReached && !isShown)) {
      const began = performance.now();
      const report: Report = { course: timeline.course() };
      // On the way to a chosen step, the steps before it would only flicker past.
      if (!isShown && (isReached || plan.step === undefined)) report.still = timeline.still(plan);
      context.report(report);
      isShown = isReached;
      // Scenes that are slow to make come less often, so that training keeps most of the time.
      due = performance.now() + Math.max(reportMilliseconds, 2 * (performance.now() - began));
    }
    if (timeline.isDone) return;
    const isReady = (await timeline.run.nextIsReady?.()) ?? true;
    await context.pause();
    if (isReady && !timeline.isDone) timeline.advance(plan.step);
  }
}

export const tasks = {
  async fetchLab(_: TaskContext, lab: string): Promise<void> {
    await loadCompute(lab);
  },

  async show(
    context: TaskContext,
    module: WebAssembly.Module,
    session: number,
    lab: string,
    runKey: string,
    plan: Plan,
  ): Promise<void> {
    try {
      await init({ module });
      await context.pause();
      const timeline = await timelineFor(session, lab, runKey, plan);
      await context.pause();
      await follow(context, timeline, plan);
    } catch (error) {
      // A failed run must not be resumed, but a cancelled one may be.
      const isCancelled = error instanceof Error && error.name === 'AbortError';
      if (!isCancelled && sessions.get(session)?.runKey === runKey) close(session);
      throw error;
    }
  },

  async study(
    context: TaskContext,
    module: WebAssembly.Module,
    lab: string,
    name: string,
    values: Plan['values'],
  ): Promise<void> {
    const [{ studies }] = await Promise.all([loadCompute(lab), init({ module })]);
    await context.pause();
    for await (const soFar of studies![name](values)) {
      context.report(soFar);
      await context.pause();
    }
  },

  async file(
    _: TaskContext,
    session: number,
    plan: Plan,
    kind: FileKind,
    credits: string[],
  ): Promise<string | undefined> {
    const timeline = await sessions.get(session)?.timeline;
    return timeline && writeFile(timeline.run.takeAway(timeline.moment(plan)), kind, credits);
  },

  /** Reading a learner's files, whose code is loaded only by the worker that does it. */
  async own(
    context: TaskContext,
    module: WebAssembly.Module,
    task: string,
    args: unknown[],
  ): Promise<unknown> {
    const [{ ownTasks }] = await Promise.all([
      import('../own/tasks.ts').catch(undownloaded),
      init({ module }),
    ]);
    return (ownTasks as Tasks)[task](context, ...(args as never[]));
  },

  fetched: fetchedSoFar,

  close: (_: TaskContext, session: number): void => close(session),
};
