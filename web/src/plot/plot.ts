import { html, nothing, render, type TemplateResult } from 'lit';
import { percent, significant } from '../format.ts';
import { cssVars } from '../frame/parts/css-vars.ts';
import { drawAxes, marginsOf } from './axes.ts';
import { paintNextFrame } from './frames.ts';
import { Glides } from './glide.ts';
import { legend } from './legend.ts';
import { Painter } from './painter.ts';
import { Palette, cssColor } from './palette.ts';
import { Pointing } from './pointing.ts';
import { spread } from './spread.ts';
import type { Handle, Pair, PlotSpec } from './types.ts';

const darkTheme = matchMedia('(prefers-color-scheme: dark)');

const outOfViewMilliseconds = 200;

/** The canvas's context, blank and in its first state. Resizing would restyle the page, so it is rare. */
function cleared(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.restore();
  context.clearRect(0, 0, width, height);
  context.save();
  return context;
}

/** One canvas for all that is drawn, with real buttons above it for all that is dragged. */
class OccamPlot extends HTMLElement {
  #spec!: PlotSpec;
  #size: Pair | undefined;
  #latePaint: ReturnType<typeof setTimeout> | undefined;
  #isInView = true;
  readonly #glides = new Glides();
  readonly #pointing = new Pointing(
    () => this.#spec,
    () => this.#area,
    () => this.#render(),
  );
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#size = [contentRect.width, contentRect.height];
    if (this.#spec.handles) this.#render();
    this.#paint();
  });

  readonly #sightings = new IntersectionObserver((entries) => {
    this.#isInView = entries.at(-1)!.isIntersecting;
    if (this.#latePaint !== undefined) this.#paintSoon();
  });

  set spec(spec: PlotSpec) {
    const keepsPicture =
      spec.isWaiting === true && spec.title === this.#spec?.title && !this.#spec.isWaiting;
    this.classList.toggle('waiting', keepsPicture);
    if (keepsPicture) return;
    this.#spec = spec;
    this.#render();
    this.#paintSoon();
  }

  get spec(): PlotSpec {
    return this.#spec;
  }

  get #area(): HTMLElement {
    return this.querySelector('.area')!;
  }

  connectedCallback(): void {
    this.#resizes.observe(this.#area);
    this.#sightings.observe(this);
    darkTheme.addEventListener('change', this.#paintSoon);
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    darkTheme.removeEventListener('change', this.#paintSoon);
  }

  /** A handle that another would cover steps aside, on a tether to what it moves. */
  #handles(handles: readonly Handle[]): TemplateResult[] {
    const [width, height] = this.#size ?? [0, 0];
    const shares = handles.map((handle) => this.#pointing.sharesOf(handle));
    const wanted = shares.map(([across, up]): Pair => [across * width, up * height]);
    return spread(wanted, [width, height]).map(([x, y], index) =>
      this.#handle(handles[index], shares[index], [x - wanted[index][0], wanted[index][1] - y]),
    );
  }

  #handle(handle: Handle, [across, up]: Pair, [dx, dy]: Pair): TemplateResult {
    const pointing = this.#pointing;
    const aside = {
      translate: dx || dy ? `${dx}px ${dy}px` : '',
      '--tether': `${Math.hypot(dx, dy)}px`,
      '--turn': `${Math.atan2(-dy, -dx)}rad`,
    };
    const label = `${handle.label}, at ${significant(handle.x)}, ${significant(handle.y)}. Move it with the arrow keys.`;
    return html`<button
      class="handle"
      aria-label=${label}
      title=${handle.label}
      ${cssVars({ '--across': across, '--up': up, ...aside, color: cssColor(handle.color ?? 'ink') })}
      @pointerdown=${(event: PointerEvent) => pointing.onPointerDown(event, handle)}
      @keydown=${(event: KeyboardEvent) => pointing.onKeyDown(event, handle)}
    ></button>`;
  }

  #cursor(): TemplateResult | typeof nothing {
    const { gesture } = this.#spec;
    if (!gesture) return nothing;
    const pointing = this.#pointing;
    const [across, up] = pointing.cursor;
    const place = `${percent(across, 0)} across, ${percent(up, 0)} up`;
    const label = `Plot cursor, ${place}. Move it with the arrow keys. Press Enter to ${pointing.isHolding ? 'let go' : gesture.action}.`;
    return html`<button
      class="cursor ${pointing.isHolding ? 'holding' : ''}"
      aria-label=${label}
      ${cssVars({ '--across': across, '--up': up })}
      @keydown=${(event: KeyboardEvent) => pointing.onKeyDown(event)}
    ></button>`;
  }

  #render(): void {
    const { title, description, aspect = 4 / 3, handles = [], tools, note } = this.#spec;
    const pointing = this.#pointing;
    const sizes = Object.entries(marginsOf(this.#spec)).map(([side, pixels]) => [
      `--${side}`,
      `${pixels}px`,
    ]);
    render(
      html`<figure ${cssVars({ '--aspect': aspect, ...Object.fromEntries(sizes) })}>
        ${title ? html`<figcaption>${title}</figcaption>` : nothing} ${tools}
        <div
          class="area ${pointing.isHolding ? 'holding' : ''}"
          @pointerdown=${(event: PointerEvent) => pointing.onPointerDown(event)}
          @pointermove=${pointing.onPointerMove}
          @lostpointercapture=${pointing.release}
          @focusout=${(event: FocusEvent) => (event.target as Element).matches('.cursor.holding') && pointing.release()}
          @touchstart=${pointing.onTouchStart}
        >
          <canvas role="img" aria-label=${description}></canvas>
          ${this.#cursor()} ${this.#handles(handles)}
        </div>
        ${legend(this.#spec.legend)} ${note ? html`<p class="note">${note}</p>` : nothing}
      </figure>`,
      this,
    );
  }

  /** A plot out of view waits for a pause, so that a drag spends its frames on what is seen. */
  readonly #paintSoon = (): void => {
    clearTimeout(this.#latePaint);
    if (this.#isInView) paintNextFrame(this.#paint);
    else this.#latePaint = setTimeout(this.#paint, outOfViewMilliseconds);
  };

  readonly #paint = (): void => {
    this.#latePaint = undefined;
    if (!this.isConnected || !this.#size?.[0]) return;
    const [width, height] = this.#size;
    const margins = marginsOf(this.#spec);
    const canvas = this.querySelector('canvas')!;
    const density = Math.min(devicePixelRatio, 3);
    // Edges that fall between pixels would make all that is drawn within them slower.
    const snap = (length: number): number => Math.round(length * density) / density;
    const context = cleared(
      canvas,
      Math.round((width + margins.left + margins.right) * density),
      Math.round((height + margins.top + margins.bottom) * density),
    );
    context.scale(density, density);
    context.translate(snap(margins.left), snap(margins.top));

    const palette = new Palette(this, context);
    if (!this.#spec.bare) drawAxes(context, palette, this.#spec, this.#size, margins);
    context.beginPath();
    context.rect(0, 0, snap(width), snap(height));
    context.clip();
    this.#glides.isMoving = false;
    this.#spec.draw(new Painter(context, palette, this.#spec, this.#size, this.#glides));
    if (this.#glides.isMoving) this.#paintSoon();
  };
}

if (!customElements.get('occam-plot')) customElements.define('occam-plot', OccamPlot);

export function plot(spec: PlotSpec): TemplateResult {
  return html`<occam-plot .spec=${spec}></occam-plot>`;
}
