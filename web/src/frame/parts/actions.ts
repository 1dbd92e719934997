import { html, type TemplateResult } from 'lit';
import type { Session } from '../session.ts';
import { siteUrl } from '../workers.ts';
import { icon, iconButton } from './icons.ts';

async function copyLink(session: Session): Promise<void> {
  const link = `${siteUrl}index.html#/${session.id}?${session.params(true)}`;
  try {
    await navigator.clipboard.writeText(link);
    session.say({
      title: 'Link copied',
      text: 'It opens this lab as it is now, with anything that you drew or typed.',
    });
  } catch {
    // Sandboxed frames and plain HTTP have no clipboard.
    session.say({ title: 'Copy this link', text: link });
  }
}

export function onShortcut(session: Session, event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches(
    'textarea, input[type=text], input[type=search]',
  );
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
  event.preventDefault();
  if (event.shiftKey) session.redo();
  else session.undo();
}

export function actions(session: Session): TemplateResult {
  const { edits, pinned } = session;
  return html`<div class="actions">
    ${iconButton('undo', 'Undo', () => session.undo(), edits.canUndo)}
    ${iconButton('redo', 'Redo', () => session.redo(), edits.canRedo)}
    ${iconButton('reset', 'Reset the lab', () => session.reset())}
    <button
      class="quiet"
      aria-pressed=${pinned !== undefined}
      title="Keep this run, to compare it with the next"
      @click=${() => session.togglePin()}
    >
      ${icon('pin')}<span>Pin</span>
    </button>
    <button class="quiet" @click=${() => copyLink(session)}>
      ${icon('link')}<span>Copy link</span>
    </button>
  </div>`;
}
