import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { AnyResult, Content, Formula } from '../../frame/lab.ts';
import { needsFont } from '../../maths/font.ts';
import { typeset } from '../../maths/typeset.ts';
import type { Session } from '../../session/session.ts';

function light(block: Element | undefined, highlight: string | undefined): void {
  for (const term of block?.querySelectorAll('[data-term]') ?? []) {
    term.classList.toggle('lit', term.getAttribute('data-term') === highlight);
  }
}

function formula(session: Session, { title, lines, terms = {} }: Formula): TemplateResult {
  const { highlight } = session;
  return html`<div class="formula">
    <h2>${title}</h2>
    <div
      class="lines"
      tabindex="0"
      role="group"
      aria-label=${title}
      ${ref(needsFont)}
      ${ref((block) => queueMicrotask(() => light(block, highlight)))}
    >
      ${lines.map((line) => html`<div>${guard([line], () => unsafeHTML(typeset(line)))}</div>`)}
    </div>
    <div class="terms">
      ${Object.entries(terms).map(
        ([term, meaning]) =>
          html`<button class="chip ${term === highlight ? 'lit' : ''}" data-term=${term}>
            ${meaning}
          </button>`,
      )}
    </div>
  </div>`;
}

/** The formulas with this step's numbers in. A term lights up under the pointer or the focus. */
export function formulas(session: Session, result: AnyResult): Content {
  const all = session.lab.formulas(result);
  if (all.length === 0) return nothing;
  const point = ({ target }: Event): void => {
    const term = (target as Element).closest('[data-term]')?.getAttribute('data-term') ?? undefined;
    if (term !== session.highlight) session.pointAt(term);
  };
  // A finger leaves as soon as it lifts, and the term should stay lit until the next touch. Nor does
  // a resting mouse count, when the keyboard scrolls the formulas under it.
  const leave = ({ pointerType, currentTarget }: PointerEvent): void => {
    const hasKeyboard = (currentTarget as Element).querySelector(':focus-visible') !== null;
    if (pointerType !== 'touch' && !hasKeyboard) session.pointAt(undefined);
  };
  return html`<div
    class="formulas"
    @pointermove=${point}
    @pointerdown=${point}
    @focusin=${point}
    @pointerleave=${leave}
    @focusout=${() => session.pointAt(undefined)}
  >
    ${all.map((each) => formula(session, each))}
  </div>`;
}
