import { html, noChange, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { findEntry } from '../catalogue.ts';
import type { FileKind } from '../compute/files.ts';
import type { Panel } from '../embed/description.ts';
import type { View } from '../frame/lab.ts';
import type { Values } from '../frame/settings.ts';
import type { Session } from '../session/session.ts';
import { receivesFiles } from './own/receive.ts';
import { actions, onShortcut } from './parts/actions.ts';
import { credits } from './parts/credits.ts';
import { figures } from './parts/figures.ts';
import { formulas } from './parts/formulas.ts';
import { challenges, experiments } from './parts/guide.ts';
import { controls, tabs } from './parts/settings.ts';
import { failedState, loadingState, notices, workingBadge } from './parts/states.ts';
import { saveFile, takeAway } from './parts/take-away.ts';
import { transport } from './parts/transport.ts';

function viewOf(session: Session): View<Values, unknown, Record<string, unknown>> | undefined {
  const { result, values: latest, pinned, highlight } = session;
  const set = (changes: Values, pauseAt?: number): void => session.set(changes, pauseAt);
  const seek = (step?: number): void => session.player.seek(step);
  const isLocked = (name: string): boolean => session.locks.has(name);
  const save = (kind: FileKind, button: Element): void => void saveFile(session, kind, button);
  return result && { ...result, latest, pinned, highlight, set, seek, isLocked, save };
}

function emptyStage(session: Session): TemplateResult {
  const { failure } = session;
  return failure === undefined || session.isWorking
    ? loadingState()
    : failedState(failure, () => session.retry());
}

/** Where each part of a lab goes. */
export function layout(session: Session): TemplateResult {
  const { lab, grip, embed } = session;
  const { title, summary } = findEntry(session.id)!;
  const ifShown = (panel: Panel, draw: () => unknown): unknown =>
    (session.shows(panel) && draw()) || nothing;
  // For the parts that a drag on a plot cannot change until it ends.
  const atRest = (draw: () => unknown): unknown => (grip.isOnPlot ? noChange : draw());
  const view = viewOf(session);
  const isOutdated = view !== undefined && session.run.failure !== undefined;
  // It captures, since a plot keeps its keys to itself.
  const onKeyDown = (event: KeyboardEvent): void => {
    grip.onKeyDown(event.target as Element);
    onShortcut(session, event);
  };
  return html`<div
    class="lab ${isOutdated ? 'outdated' : ''}"
    ${receivesFiles(session)}
    @pointerdown=${grip.onPointerDown}
    @keydown=${{ capture: true, handleEvent: onKeyDown }}
  >
    <header class="heading">
      <h1 dir="auto">${embed.title || title}</h1>
      ${embed.title ? nothing : html`<p>${summary}</p>`} ${atRest(() => actions(session))}
    </header>
    <div class="centre">
      <div class="theatre">
        ${embed.instructions ? html`<div class="instructions" dir="auto" .textContent=${embed.instructions}></div>` : nothing}
        ${tabs(session)}
        <div class="stage">
          ${view ? lab.stage(view) : emptyStage(session)} ${workingBadge(session)}
        </div>
        ${ifShown('transport', () => view && transport(session, view))} ${notices(session)}
      </div>
      ${ifShown('formulas', () => grip.inTurn('formulas', () => view && formulas(session, view)))}
    </div>
    <div class="left">
      ${controls(session)} ${ifShown('experiments', () => atRest(() => experiments(session)))}
    </div>
    <div class="right">
      ${ifShown('figures', () => view && figures(session, view))}
      <div class="side">
        ${ifShown('side', () => grip.inTurn('side', () => view && lab.side?.(view)))}
      </div>
      ${ifShown('challenges', () => atRest(() => challenges(session)))}
    </div>
    <div class="more">
      ${ifShown('more', () => grip.inTurn('more', () => view && lab.more?.(view)))}
    </div>
    <div class="reading">
      ${ifShown('lesson', () => html`<article class="lesson">${unsafeHTML(lab.lesson)}</article>`)}
      <div class="afterwards">
        ${ifShown('downloads', () => atRest(() => takeAway(session)))}
        ${atRest(() => credits(session))}
      </div>
    </div>
  </div>`;
}
