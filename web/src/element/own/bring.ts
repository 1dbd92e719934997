import { count } from '../../format.ts';
import { ImportDialog } from '../../own/dialog.ts';
import { filesOf, type Offered, type Own } from '../../own/own.ts';
import type { Reading } from '../../own/reading.ts';
import type { Session } from '../../session/session.ts';
import { labWorker } from '../../session/workers.ts';

type Host = Pick<Reading, 'signal' | 'progress' | 'ask'>;

function nameOf(files: File[]): string {
  return files.length === 1 ? files[0].name.slice(0, 120) : count(files.length, 'file');
}

/** Nothing in the lab changes until the files have been read to their end. */
async function bring(session: Session, files: File[], offered: Offered, host: Host): Promise<void> {
  const { name: setting, offer, own: previous } = offered;
  if (files.length > 1 && !offer.multiple)
    throw new Error(`This takes one file at a time, and ${files.length} came.`);
  const module = await session.core.module();
  // A worker of its own leaves the lab free, stops at once, and takes its memory with it.
  const worker = labWorker();
  const name = nameOf(files);
  const reading: Reading = {
    ...host,
    name,
    previous,
    settings: session.values,
    work: (task, args, signal = host.signal) =>
      worker.run('own', [module, task, args], { signal, onProgress: host.progress }) as never,
    readInWorker: (given) =>
      reading.work('read', [session.id, setting, name, given, reading.settings]),
  };
  let own: Own;
  try {
    own = await (offer.read?.(files, reading) ?? reading.readInWorker(files));
  } finally {
    worker.terminate();
  }
  if (host.signal.aborted) return;
  filesOf.set(own, files);
  session.set({
    ...(!offered.isShown && offer.opens),
    ...(!previous && offer.starts),
    [setting]: own,
  });
  session.player.seek();
  const [explained = ''] = offer.explain?.(own.about) ?? [];
  session.say({ title: `Now using ${own.name}`, text: `${own.summary}. ${explained}` });
}

export async function bringWithDialog(
  session: Session,
  lab: Element,
  files: File[],
  offered: Offered,
): Promise<void> {
  const dialog = new ImportDialog(lab, nameOf(files));
  try {
    await bring(session, files, offered, {
      signal: dialog.signal,
      progress: (share) => dialog.progress(share),
      ask: (question) => dialog.ask(question),
    });
    dialog.close();
  } catch (error) {
    dialog.refuse((error as Error).message);
  }
}
