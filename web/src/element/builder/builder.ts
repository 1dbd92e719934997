import { LitElement, html, nothing, type TemplateResult } from 'lit';
import { writeEmbed, type Theme } from '../../embed/description.ts';
import { maxLength, writeParams } from '../../embed/link.ts';
import { goalOf, idOf } from '../../frame/goals.ts';
import { segmented } from '../../frame/parts/controls.ts';
import { iconButton } from '../../frame/parts/icons.ts';
import type { State } from '../../frame/state.ts';
import type { Session } from '../../session/session.ts';
import { adoptStyles, baseStyles } from '../sheets.ts';
import styles from './builder.css?inline';
import { challenges } from './challenges.ts';
import { controls } from './controls.ts';
import { Draft } from './draft.ts';
import { forms } from './forms.ts';
import { dataTerms, look, ownFiles, words } from './sections.ts';

/** `<occam-lab>`, whose class cannot be imported here, as it imports this file. */
type Preview = HTMLElement & { session: Session | undefined };

/** A dialog in which a teacher sets a lab up, sees what students will, and takes it away. */
class EmbedBuilder extends LitElement {
  draft!: Draft;
  theme: Theme = 'auto';
  #form = 'iframe';
  #outcome = '';
  #previewParams = '';
  /** Where the teacher has taken the preview, if it is no longer at the start. */
  #tried: State | undefined;
  #wonAtStart: string[] = [];

  get #preview(): Session | undefined {
    return this.renderRoot.querySelector<Preview>('.screen > *')?.session;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.shadowRoot!, [...baseStyles, styles], this.theme);
    let { start } = this.draft.embed;
    this.draft.onChange = () => {
      const { embed, lab } = this.draft;
      if (embed.start !== start) this.#tried = undefined;
      start = embed.start;
      this.#previewParams = writeEmbed(
        embed,
        lab,
        this.#tried && writeParams(this.#tried, lab.settings, true),
      );
      this.#say('');
    };
    this.draft.onChange();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')!.showModal();
  }

  protected override render(): TemplateResult {
    const { draft } = this;
    const close = (): void => this.renderRoot.querySelector('dialog')!.close();
    return html`<dialog aria-labelledby="name" @close=${() => this.remove()}>
      <header>
        <h1 id="name">Put this lab in your course</h1>
        ${iconButton('close', 'Close', close)}
      </header>
      <div class="body">
        <div class="set-up">
          ${words(draft)} ${dataTerms(draft)} ${ownFiles(draft, (outcome) => this.#say(outcome))}
          <div>${controls(draft)} ${look(draft)} ${challenges(draft, this.#wonAtStart)}</div>
        </div>
        <section class="preview" aria-label="Preview">
          <div class="preview-bar">${this.#previewBar()}</div>
          <div class="screen">
            <occam-lab
              loading="eager"
              lab=${draft.id}
              params=${this.#previewParams}
              @occam-change=${() => this.#followPreview()}
              @occam-status=${() => this.#followPreview()}
              @occam-progress=${() => this.#followPreview()}
            ></occam-lab>
          </div>
        </section>
        ${this.#takeAway()}
      </div>
    </dialog>`;
  }

  #previewBar(): TemplateResult {
    const tried = this.#tried;
    if (!tried) {
      return html`<p>
        <strong>What students see.</strong> To start them elsewhere, change it here.
      </p>`;
    }
    return html`<p><strong>You changed the preview.</strong></p>
      <button class="primary" @click=${() => this.draft.startFrom(tried)}>
        Start students here
      </button>
      <button @click=${() => this.#preview?.reset()}>Back to the start</button>`;
  }

  #takeAway(): TemplateResult {
    const { parcel } = this.draft;
    const form = forms[this.#form];
    const labels = Object.fromEntries(Object.entries(forms).map(([id, { label }]) => [id, label]));
    const choose = (id: string): void => {
      this.#form = id;
      this.#say('');
    };
    const reminder = this.#tried
      ? 'Press “Start students here” to include the preview’s changes.'
      : '';
    const fits = parcel.params.length <= maxLength;
    return html`<section class="take" aria-label="Take it away">
      ${segmented('Form', labels, this.#form, choose)}
      <p class="note">${form.advice}</p>
      ${fits ? form.render(parcel, (outcome) => this.#say(outcome)) : nothing}
      <p class="outcome" role="status">
        ${fits ? `${this.#outcome} ${reminder}` : 'The starting state holds too much data to embed. Use less.'}
      </p>
    </section>`;
  }

  #say(outcome: string): void {
    this.#outcome = outcome;
    this.requestUpdate();
  }

  #followPreview(): void {
    const { lab } = this.draft;
    const preview = this.#preview;
    if (!preview) return;
    const now = preview.state;
    const [here, start] = [now, preview.embed.start].map((state) =>
      writeParams(state, lab.settings, true),
    );
    this.#tried = here === start ? undefined : now;
    if (!this.#tried && preview.status === 'ready') this.#wonAtStart = this.#winners(preview);
    this.requestUpdate();
  }

  #winners({ result }: Session): string[] {
    const { lab, embed } = this.draft;
    return lab.challenges
      .map((challenge) => goalOf(challenge, embed.thresholds[idOf(challenge)]))
      .filter(({ id, isWon }) => embed.challenges.includes(id) && result && isWon(result))
      .map(({ id }) => id);
  }
}

if (!customElements.get('occam-embed-builder'))
  customElements.define('occam-embed-builder', EmbedBuilder);

/** Closing the dialog loses nothing. */
const drafts = new WeakMap<Session, { draft: Draft; from: State | undefined }>();

export function openBuilder(session: Session, root: ShadowRoot): void {
  if (root.querySelector('occam-embed-builder')) return;
  session.player.pause();
  const { draft, from } = drafts.get(session) ?? { draft: new Draft(session) };
  if (from !== session.state) draft.startFrom(session.state);
  drafts.set(session, { draft, from: session.state });
  const { colorScheme } = getComputedStyle(root.host);
  const theme = colorScheme === 'dark' || colorScheme === 'light' ? colorScheme : 'auto';
  root.append(Object.assign(new EmbedBuilder(), { draft, theme }));
}
