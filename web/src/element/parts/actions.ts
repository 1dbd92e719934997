import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../../frame/origin.ts';
import { icon, iconButton } from '../../frame/parts/icons.ts';
import type { Session } from '../../session/session.ts';

async function copyLink(session: Session): Promise<void> {
  const link = `${siteUrl()}index.html#/${session.id}?${session.params(true)}`;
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

async function openBuilder(session: Session, button: Element): Promise<void> {
  const builder = await import('../builder/builder.ts').catch(() => undefined);
  if (builder) builder.openBuilder(session, button.getRootNode() as ShadowRoot);
  else
    session.say({ title: 'The builder could not be downloaded', text: 'Check your connection.' });
}

/** Students, who get a lab that is already set up, have no use for the builder. */
function sharing(session: Session): TemplateResult {
  const embed = html`<button
    class="quiet"
    title="Put this lab into your own course"
    @click=${({ currentTarget }: Event) => openBuilder(session, currentTarget as Element)}
  >
    ${icon('embed')}<span>Embed</span>
  </button>`;
  return html`<button class="quiet" @click=${() => copyLink(session)}>
      ${icon('link')}<span>Copy link</span>
    </button>
    ${session.isSetUp && !session.isFreePlay ? nothing : embed}`;
}

export function actions(session: Session): TemplateResult {
  const { edits, pinned } = session;
  const reset = iconButton('reset', 'Reset the lab', () => session.reset());
  if (!session.shows('actions')) return html`<div class="actions">${reset}</div>`;
  return html`<div class="actions">
    ${iconButton('undo', 'Undo', () => session.undo(), edits.canUndo)}
    ${iconButton('redo', 'Redo', () => session.redo(), edits.canRedo)} ${reset}
    <button
      class="quiet"
      aria-pressed=${pinned !== undefined}
      title="Keep this run, to compare it with the next"
      @click=${() => session.togglePin()}
    >
      ${icon('pin')}<span>Pin</span>
    </button>
    ${siteUrl() === undefined ? nothing : sharing(session)}
  </div>`;
}
