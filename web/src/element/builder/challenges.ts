import { html, nothing, type TemplateResult } from 'lit';
import { readThreshold } from '../../embed/description.ts';
import { goalOf, idOf, type AnyChallenge } from '../../frame/goals.ts';
import { withOrWithout, type Draft } from './draft.ts';
import { checkbox, section, typed } from './fields.ts';

function thresholdFields(draft: Draft, challenge: AnyChallenge): TemplateResult[] {
  const { id, thresholds } = goalOf(challenge, draft.embed.thresholds[idOf(challenge)]);
  return Object.entries(challenge.thresholds ?? {}).map(([name, { label, min, max, step }]) => {
    const onInput = (event: Event): void => {
      const value = readThreshold(challenge, name, typed(event));
      if (value === undefined) return;
      const chosen = { ...draft.embed.thresholds[id], [name]: value };
      draft.change({ thresholds: { ...draft.embed.thresholds, [id]: chosen } });
    };
    // What is left in the field is always what counts.
    const onBlur = ({ target }: Event): void => {
      (target as HTMLInputElement).valueAsNumber = thresholds[name];
    };
    return html`<label class="choice">
      <span>${label} <span class="note">(${min} to ${max})</span></span>
      <input
        type="number"
        min=${min}
        max=${max}
        step=${step}
        value=${thresholds[name]}
        @input=${onInput}
        @blur=${onBlur}
      />
    </label>`;
  });
}

/** `wonAtStart` has the ids of the challenges that need no work from the starting state. */
export function challenges(draft: Draft, wonAtStart: string[]): TemplateResult {
  const { lab, embed } = draft;
  const item = (challenge: AnyChallenge): TemplateResult => {
    const { id, title, goal } = goalOf(challenge, embed.thresholds[idOf(challenge)]);
    const counts = embed.challenges.includes(id);
    const count = (isOn: boolean): void =>
      draft.change({ challenges: withOrWithout(embed.challenges, [id], isOn) });
    return html`<div class="goal" data-goal=${id}>
      ${checkbox(title, counts, count)}
      <p class="note">${goal}</p>
      ${counts ? thresholdFields(draft, challenge) : nothing}
      ${counts && wonAtStart.includes(id) ? html`<p class="warning">The starting state already wins this.</p>` : nothing}
    </div>`;
  };
  const gifts = wonAtStart.length > 0 ? `, ${wonAtStart.length} won already` : '';
  return section(
    'Challenges',
    `${embed.challenges.length} of ${lab.challenges.length} count${gifts}`,
    html`${lab.challenges.map(item)}
      <p class="note">
        Win each in the preview, since a lock or a strict threshold can put it out of reach. A score
        from a browser can be forged, so it suits practice, not exams.
      </p>`,
  );
}
