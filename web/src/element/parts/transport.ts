import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Status } from 'occam-ml';
import type { AnyResult, Content } from '../../frame/lab.ts';
import { cssVars } from '../../frame/parts/css-vars.ts';
import { icon, iconButton } from '../../frame/parts/icons.ts';
import type { Session } from '../../session/session.ts';

const endings: Record<Status, string> = {
  running: '',
  finished: 'Finished.',
  converged: 'Converged: another step would change almost nothing.',
  'iteration-limit': 'Stopped at the limit of steps.',
  diverged: 'Diverged.',
};

/** Play, step and the timeline. */
export function transport(session: Session, result: AnyResult): Content {
  const { timeline } = session.lab;
  if (!timeline || !(timeline.when?.(result.settings) ?? true)) return nothing;
  const { steps, status } = result.course;
  const last = steps.length - 1;
  const positionOf = (step: number): number => steps.findLastIndex((kept) => kept <= step);
  const position = positionOf(session.state.step ?? Infinity);
  const description = timeline.describe(result);
  const { player } = session;
  const { isPlaying } = player;
  const onInput = ({ target }: Event): void =>
    player.seek(steps[(target as HTMLInputElement).valueAsNumber]);
  return html`<div class="transport" role="group" aria-label="Training">
    <button
      class="play"
      aria-label=${isPlaying ? 'Pause' : 'Play'}
      @click=${() => (isPlaying ? player.pause() : player.play())}
    >
      ${icon(isPlaying ? 'pause' : 'play')}
    </button>
    ${iconButton('rewind', 'Back to the start', () => player.rewind(), position > 0)}
    ${iconButton('back', 'Step back', () => player.stepBy(-1), position > 0)}
    ${iconButton('forward', 'Step forward', () => player.stepBy(1), position < last)}
    <div class="timeline">
      <input
        type="range"
        min="0"
        max=${last}
        aria-label="Timeline"
        aria-valuetext=${description}
        .value=${live(String(position))}
        ${cssVars({ '--filled': position / (last || 1) })}
        @input=${onInput}
      />
      ${session.state.changes.map(
        ({ step, name }) =>
          html`<i
            title="${session.lab.settings[name].label} changed here"
            ${cssVars({ '--at': positionOf(step) / (last || 1) })}
          ></i>`,
      )}
    </div>
    <p class="narration">
      ${description} ${result.isAtEnd ? html`<strong>${endings[status]}</strong>` : nothing}
    </p>
  </div>`;
}
