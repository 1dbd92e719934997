import { html, nothing } from 'lit';
import type { Content } from '../../frame/lab.ts';
import { icon } from '../../frame/parts/icons.ts';
import type { Session } from '../../session/session.ts';

/** The button of an experiment whose scene has yet to arrive. */
const pressed = new WeakMap<Session, Element>();

/** Scrolls to the stage and to what it says to look for, once the new scene has given them their size. */
function showStage(session: Session): void {
  const theatre = pressed.get(session)?.closest('.lab')?.querySelector('.theatre');
  if (!theatre || !session.run.isCurrent) return;
  pressed.delete(session);
  requestAnimationFrame(() => {
    for (const part of [theatre, theatre.querySelector('.notices')])
      part?.scrollIntoView({ block: 'nearest' });
  });
}

export function experiments(session: Session): Content {
  showStage(session);
  const offered = session.experiments;
  if (offered.length === 0) return nothing;
  return html`<div class="experiments">
    <h2>Try this</h2>
    ${offered.map((experiment) => {
      const start = (event: Event): void => {
        pressed.set(session, event.target as Element);
        session.tryOut(experiment);
      };
      return html`<button
        aria-current=${session.notice?.title === experiment.title}
        @click=${start}
      >
        ${experiment.title}
      </button>`;
    })}
  </div>`;
}

export function challenges({ scorecard, isFair }: Session): Content {
  const counted = scorecard.progress.challenges;
  if (counted.length === 0) return nothing;
  return html`<div class="challenges">
    <h2>
      Challenges <span class="note">${scorecard.wonIds.length} of ${counted.length} won</span>
    </h2>
    ${isFair ? nothing : html`<p class="note">These are judged only on the lab’s data.</p>`}
    <ul>
      ${counted.map(({ title, goal, isWon }) => {
        return html`<li data-challenge=${title} class=${isWon ? 'won' : ''}>
          <span class="badge" role="img" aria-label=${isWon ? 'Won' : 'Not yet won'}
            >${isWon ? icon('tick') : nothing}</span
          >
          <p><strong>${title}.</strong> ${goal}</p>
        </li>`;
      })}
    </ul>
  </div>`;
}
