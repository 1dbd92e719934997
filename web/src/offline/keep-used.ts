import { fetchedSoFar } from '../compute/fetched.ts';
import type { OccamLab } from '../element/occam-lab.ts';
import { keep } from './keep.ts';

const reported = new Set<string>();

/** On a first visit, a lab's files arrive before there is a service worker to see them. */
export async function keepUsedBy({ session }: OccamLab): Promise<void> {
  if (!session) return;
  const { runWorker, studyWorker } = session.core;
  const workers = session.lab.studies ? [runWorker, studyWorker] : [runWorker];
  const lists = await Promise.all(workers.map((worker) => worker.run('fetched', [])));
  const news = [...fetchedSoFar(), ...lists.flat()].filter((url) => !reported.has(url));
  if (news.length === 0 || (await keep(news))?.outcome !== 'done') return;
  for (const url of news) reported.add(url);
}
