import { html, type TemplateResult } from 'lit';
import type { FileKind } from '../../compute/files.ts';
import { download } from '../../frame/parts/download.ts';
import { snapshotOf } from '../../plot/snapshot.ts';
import type { Session } from '../../session/session.ts';
import { creditLines } from './credits.ts';

const files: Record<FileKind, { label: string; name: string; missing: string }> = {
  csv: { label: 'Data (CSV)', name: 'data.csv', missing: 'There is no data yet.' },
  json: {
    label: 'Model (JSON)',
    name: 'model.json',
    missing: 'No model has been trained at this step.',
  },
  js: { label: 'JavaScript', name: 'run.mjs', missing: 'There is no run yet.' },
  py: {
    label: 'Python',
    name: 'run.py',
    missing: 'scikit-learn has no model that matches this run.',
  },
};

function explain(session: Session, button: Element, text: string): void {
  session.say({ title: 'Nothing to download', text });
  requestAnimationFrame(() =>
    button.closest('.lab')?.querySelector('.notices')?.scrollIntoView({ block: 'nearest' }),
  );
}

export async function saveFile(session: Session, kind: FileKind, button: Element): Promise<void> {
  try {
    const { lab, result } = session;
    const table = kind === 'csv' && result && lab.tableName?.(result);
    const text = await session.run.file(kind, creditLines(session));
    if (text === undefined) return explain(session, button, files[kind].missing);
    // Without the byte-order mark, Excel misreads accents.
    download(
      new Blob(kind === 'csv' ? ['\ufeff', text] : [text]),
      `${session.id}-${table ? `${table}.csv` : files[kind].name}`,
    );
  } catch (error) {
    explain(session, button, (error as Error).message);
  }
}

async function saveImage(session: Session, button: Element): Promise<void> {
  const lab = button.closest('.lab')!;
  const area = [lab.querySelector('.stage')!, lab].find((part) => part.querySelector('occam-plot'));
  const image =
    area &&
    (await snapshotOf(area === lab ? lab.querySelector('occam-plot')!.parentElement! : area));
  if (image) download(image, `${session.id}.png`);
  else explain(session, button, 'This part of the lab has no plot.');
}

export function takeAway(session: Session): TemplateResult {
  const kinds = (Object.keys(files) as FileKind[]).filter(
    (kind) => kind !== 'py' || !session.lab.lacksPython,
  );
  return html`<div class="take-away">
    <h2>Take it away</h2>
    <div class="row">
      <button @click=${({ target }: Event) => saveImage(session, target as Element)}>
        Plot (PNG)
      </button>
      ${kinds.map(
        (kind) =>
          html`<button @click=${({ target }: Event) => saveFile(session, kind, target as Element)}>
            ${files[kind].label}
          </button>`,
      )}
    </div>
    <p class="note">Each script runs by itself, and prints the figures shown here.</p>
  </div>`;
}
