import { LitElement, html, type PropertyValues, type TemplateResult } from 'lit';
import { entries, findEntry } from '../catalogue.ts';
import { undownloaded } from '../compute/undownloaded.ts';
import type {
  LabProgress,
  LabState,
  LabStatus,
  OccamLabElement,
  StateOptions,
} from '../embed/api.ts';
import { themes, type Theme } from '../embed/description.ts';
import { isBrowserSupported, unsupportedMessage } from '../frame/browser-support.ts';
import type { AnyLab, AnyResult } from '../frame/lab.ts';
import { importLab } from '../frame/labs.ts';
import { restoreState, saveState } from '../session/saved-state.ts';
import { Session } from '../session/session.ts';
import { coreFor, holdWorkers, releaseWorkers } from '../session/worker-lease.ts';
import { Announcer } from './announcer.ts';
import { Attention } from './attention.ts';
import { keepUsedKeys } from './keys.ts';
import { layout } from './layout.ts';
import { failedState, loadingState } from './parts/states.ts';
import { adoptStyles, labStyles } from './sheets.ts';

async function loadLab(id: string): Promise<AnyLab> {
  if (!isBrowserSupported) throw new Error(unsupportedMessage);
  if (!findEntry(id)) {
    const known = entries.map((entry) => entry.id).join(', ');
    throw new Error(`There is no lab “${id.slice(0, 40)}”. Choose from ${known}.`);
  }
  coreFor(id).warmUp(id);
  return importLab(id).catch(undownloaded);
}

/** `<occam-lab lab="k-means" params="nClusters=4">`. embed/api.ts describes its members. */
export class OccamLab extends LitElement implements OccamLabElement {
  static override properties = {
    lab: { reflect: true },
    params: {},
    theme: { reflect: true },
    loading: {},
    suspended: { type: Boolean },
  };

  declare lab: string | null;
  declare params: string | null;
  declare theme: Theme | null;
  declare loading: 'lazy' | 'eager' | null;
  declare suspended: boolean;

  #session: Session | undefined;
  #failure: string | undefined;
  #starting: Promise<void> | undefined;
  #isInView: boolean | undefined;
  readonly #announcer = new Announcer(this);
  readonly #attention = new Attention();
  readonly #sightings = new IntersectionObserver(
    (sightings) => {
      this.#isInView = sightings.at(-1)!.isIntersecting;
      this.#followView();
    },
    { rootMargin: '200px' },
  );

  constructor() {
    super();
    this.suspended = false;
  }

  get status(): LabStatus {
    const status = this.#failure === undefined ? (this.#session?.status ?? 'loading') : 'error';
    return status === 'ready' && this.isUpdatePending ? 'training' : status;
  }

  get progress(): LabProgress | undefined {
    return this.#session?.scorecard.progress;
  }

  get currentParams(): string {
    return this.#session?.params(false) ?? this.params ?? '';
  }

  /** The numbers behind what is drawn. */
  get result(): AnyResult | undefined {
    return this.#session?.result;
  }

  /** For Occam's own code, such as the builder. */
  get session(): Session | undefined {
    return this.#session;
  }

  play(): Promise<void> {
    return this.#order((session) => session.player.play());
  }

  pause(): Promise<void> {
    return this.#order((session) => session.player.pause());
  }

  step(direction: 1 | -1 = 1): Promise<void> {
    return this.#order(async (session) => {
      await session.run.whenCurrent();
      if (direction >= 0 && session.state.step === undefined) session.player.rewind();
      else session.player.stepBy(direction < 0 ? -1 : 1);
    });
  }

  reset(): Promise<void> {
    return this.#order((session) => session.reset());
  }

  async getState(options?: StateOptions): Promise<LabState> {
    return saveState(await this.#started(), options);
  }

  setState(state: LabState | string): Promise<void> {
    return this.#order((session) => restoreState(session, state));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#reflectStatus();
    holdWorkers(this);
    this.#sightings.observe(this);
    this.#session?.retry();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    releaseWorkers(this);
    this.#sightings.disconnect();
    this.#isInView = undefined;
    this.#attention.forget();
    if (this.#session) this.#session.close();
    else this.#starting = undefined;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (this.isConnected) this.#reflectStatus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('lab') && this.hasUpdated) this.#unload();
    else if (changed.has('params')) this.#session?.open(this.params ?? '');
    if (!this.isConnected) this.#session?.close();
    else if (!this.#starting || changed.has('suspended')) this.#followView();
    if (isBrowserSupported)
      adoptStyles(this.shadowRoot!, [...labStyles, this.#session?.lab.styles ?? ''], this.#theme);
  }

  protected override render(): TemplateResult {
    if (!isBrowserSupported) return html`<p role="alert">${unsupportedMessage}</p>`;
    if (this.#failure !== undefined) return failedState(this.#failure, () => this.#unload());
    if (!this.#session) return loadingState();
    // A canvas does not follow CSS, so a transition tells when the host has changed a colour.
    return html`${layout(this.#session)}
      <i class="colour-watch" @transitionend=${() => this.#refresh()}></i>`;
  }

  protected override firstUpdated(): void {
    keepUsedKeys(this.shadowRoot!);
  }

  protected override updated(): void {
    this.#reflectStatus();
    this.#announcer.announce(this.#session, this.status);
  }

  get #theme(): Theme {
    const { theme } = this;
    return theme && Object.hasOwn(themes, theme) ? theme : (this.#session?.embed.theme ?? 'auto');
  }

  #reflectStatus(): void {
    if (this.getAttribute('status') !== this.status) this.setAttribute('status', this.status);
  }

  #refresh(): void {
    this.requestUpdate();
    this.#reflectStatus();
  }

  #followView(): void {
    const isWatched = this.#isInView !== false && !this.suspended;
    if (this.loading === 'eager' || (isWatched && this.#isInView)) void this.#start();
    if (!this.#session) return;
    if (isWatched) this.#attention.return(this.#session);
    else this.#attention.leave(this.#session);
  }

  async #order(act: (session: Session) => void | Promise<void>): Promise<void> {
    const session = await this.#started();
    this.#attention.forget();
    if (session.isInterrupted) session.retry();
    await act(session);
    // It may have been removed meanwhile.
    if (!this.isConnected) session.close();
  }

  async #started(): Promise<Session> {
    // Attributes that were set just before take effect first.
    if (this.isConnected) await this.updateComplete;
    while (this.isConnected && !this.#session && this.#failure === undefined) await this.#start();
    if (!this.#session) throw new Error(this.#failure ?? 'Add the lab to the page first.');
    return this.#session;
  }

  #start(): Promise<void> {
    if (this.#starting) return this.#starting;
    this.#failure = undefined;
    const id = this.lab ?? '';
    const starting: Promise<void> = loadLab(id).then(
      (lab) => {
        if (this.#starting !== starting) return;
        const resetsToLab = this.hasAttribute('free-play');
        this.#session = new Session(id, lab, () => this.#refresh(), resetsToLab);
        this.#session.open(this.params ?? '');
        if (this.loading !== 'eager') this.#followView();
      },
      (error: Error) => {
        if (this.#starting !== starting) return;
        this.#failure = error.message;
        this.#refresh();
      },
    );
    return (this.#starting = starting);
  }

  #unload(): void {
    this.#attention.forget();
    this.#session?.close();
    this.#session = this.#failure = this.#starting = undefined;
    this.#refresh();
  }
}
