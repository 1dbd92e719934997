import { html, nothing, type TemplateResult } from 'lit';
import type { Content } from '../../frame/lab.ts';
import { iconButton } from '../../frame/parts/icons.ts';
import type { Session } from '../../session/session.ts';
import { wordsFor } from '../warnings.ts';

export function loadingState(): TemplateResult {
  return html`<div class="placeholder" role="status">
    <span class="spinner"></span>
    <p>Getting the lab ready. Everything trains here, in your browser.</p>
  </div>`;
}

export function failedState(message: string, retry: () => void): TemplateResult {
  return html`<div class="placeholder" role="alert">
    <p><strong>The lab could not start.</strong></p>
    <p>${message}</p>
    <button @click=${retry}>Try again</button>
  </div>`;
}

/** Its style keeps it hidden until the work has gone on for a moment. */
export function workingBadge(session: Session): Content {
  if (!session.isWorking || session.player.isPlaying || !session.run.shown) return nothing;
  // A drag is always followed by work, which needs a badge only if the model shown is unfinished.
  if (session.grip.isOnPlot && session.run.shown.course.status !== 'running') return nothing;
  return html`<div class="working">
    <span class="spinner"></span>Training<button class="quiet" @click=${() => session.stop()}>
      Stop
    </button>
  </div>`;
}

function failureNotice(session: Session, failure: string): TemplateResult {
  const remedy = session.edits.canUndo
    ? html`<button @click=${() => session.undo()}>Undo</button>`
    : html`<button @click=${() => session.retry()}>Try again</button>`;
  return html`<div class="notice problem">
    <p><strong>This cannot be trained.</strong> ${failure}</p>
    ${remedy}
  </div>`;
}

/** Failures, the model's warnings, and what an experiment says to look for. */
export function notices(session: Session): TemplateResult {
  const { notice, failure, run } = session;
  // The timeline already says when a run has reached its limit.
  const warnings = run.shown?.still.warnings.filter(({ code }) => code !== 'not-converged') ?? [];
  return html`<div class="notices" role="status">
    ${
      failure !== undefined && run.shown
        ? failureNotice(session, failure)
        : warnings.map(
            (warning) => html`<div class="notice problem"><p>${wordsFor(warning)}</p></div>`,
          )
    }
    ${
      notice
        ? html`<div class="notice">
            <p><strong>${notice.title}.</strong> <span>${notice.text}</span></p>
            ${iconButton('close', 'Dismiss', () => session.say(undefined))}
          </div>`
        : nothing
    }
  </div>`;
}
