import { clamp } from '../numbers.ts';
import type { Glides } from './glide.ts';
import { MarkerStamps, traceMarker } from './markers.ts';
import type { Palette } from './palette.ts';
import { scaleOf, type Scale } from './scale.ts';
import { press, type Stamp } from './stamps.ts';
import type { Color, Pair, Space } from './types.ts';

export interface Stroke {
  color?: Color;
  /** In pixels. */
  width?: number;
  alpha?: number;
  dashed?: boolean;
}

export interface Fill {
  color?: Color;
  alpha?: number;
}

export interface Marker extends Fill {
  /** Chooses the shape, and the colour too unless one is given. */
  group?: number | undefined;
  /** In pixels. */
  radius?: number;
  hollow?: boolean | undefined;
  outline?: Color;
}

export interface Text extends Fill {
  align?: CanvasTextAlign;
  /** A shift in pixels, right and down. */
  dx?: number;
  dy?: number;
  size?: number;
}

/** A canvas loses a line with an end much further out than this. */
const farPixels = 1e6;

/** Draws in a plot's own units. fields.ts adds grids and pictures. */
export class Painter {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly width: number;
  readonly height: number;
  /** From the plot's units to pixels. */
  readonly x: Scale;
  readonly y: Scale;
  /** The screen's pixels to each of the plot's. */
  readonly density: number;
  readonly #glides: Glides;
  readonly #markers: MarkerStamps;

  constructor(
    context: CanvasRenderingContext2D,
    palette: Palette,
    space: Space,
    [width, height]: Pair,
    glides: Glides,
  ) {
    this.context = context;
    this.palette = palette;
    this.width = width;
    this.height = height;
    this.x = scaleOf(space.x, [0, width]);
    this.y = scaleOf(space.y, [height, 0]);
    this.#glides = glides;
    this.density = context.getTransform().a;
    this.#markers = new MarkerStamps(palette, this.density);
  }

  /** Gives `values` as they should now be drawn, on their way from the last ones under this key. */
  glide(key: string, values: readonly number[], jump = false): readonly number[] {
    return this.#glides.follow(key, values, jump);
  }

  marker(
    x: number,
    y: number,
    {
      group,
      color = group ?? 'muted',
      radius = 4,
      alpha = 1,
      hollow,
      outline = 'paper',
    }: Marker = {},
  ): void {
    const look = { group: group ?? 0, color, radius, hollow: hollow === true, outline };
    this.stamp(x, y, this.#markers.stampFor(look), alpha);
  }

  /** Centres a picture from stamps.ts on a point. */
  stamp(x: number, y: number, stamp: Stamp, alpha = 1): void {
    this.context.globalAlpha = alpha;
    press(this.context, stamp, this.x(x), this.y(y));
  }

  /** A circle around a point, with a radius in pixels. */
  ring(x: number, y: number, radius: number, style?: Stroke): void {
    traceMarker(this.context, 0, [this.x(x), this.y(y)], radius);
    this.stroke(style);
  }

  /** A value that is not finite leaves a gap. */
  line(points: Iterable<Pair>, style?: Stroke): void {
    this.context.beginPath();
    this.#trace(points);
    this.stroke(style);
  }

  /** Many short lines at once. */
  lines(lines: Iterable<Iterable<Pair>>, style?: Stroke): void {
    this.context.beginPath();
    for (const points of lines) this.#trace(points);
    this.stroke(style);
  }

  /** y as a function of x, across the plot. */
  curve(yOf: (x: number) => number, style?: Stroke): void {
    const xs = Array.from({ length: 201 }, (_, index) => this.x.invert((this.width * index) / 200));
    this.line(
      xs.map((x) => [x, yOf(x)]),
      style,
    );
  }

  horizontal(y: number, style?: Stroke): void {
    this.line(
      this.x.domain().map((x) => [x, y]),
      style,
    );
  }

  vertical(x: number, style?: Stroke): void {
    this.line(
      this.y.domain().map((y) => [x, y]),
      style,
    );
  }

  arrow(from: Pair, to: Pair, style: Stroke = {}): void {
    this.line([from, to], style);
    const [x, y] = [this.x(to[0]), this.y(to[1])];
    const angle = Math.atan2(y - this.y(from[1]), x - this.x(from[0]));
    const size = 5 + 2 * (style.width ?? 2);
    this.context.beginPath();
    this.context.moveTo(x, y);
    for (const side of [-0.42, 0.42]) {
      this.context.lineTo(x - size * Math.cos(angle + side), y - size * Math.sin(angle + side));
    }
    this.fill(style);
  }

  polygon(points: Iterable<Pair>, fill?: Fill, outline?: Stroke): void {
    this.context.beginPath();
    this.#trace(points);
    this.context.closePath();
    if (fill) this.fill(fill);
    if (outline) this.stroke(outline);
  }

  rect([x0, y0]: Pair, [x1, y1]: Pair, fill?: Fill, outline?: Stroke): void {
    this.polygon(
      [
        [x0, y0],
        [x1, y0],
        [x1, y1],
        [x0, y1],
      ],
      fill,
      outline,
    );
  }

  /** Haloed, so that it reads over anything, and kept inside the plot. */
  text(
    x: number,
    y: number,
    text: string,
    { color = 'ink', alpha = 1, align = 'left', dx = 0, dy = 0, size = 12 }: Text = {},
  ): void {
    const { context } = this;
    context.font = `600 ${size}px ${this.palette.fontFamily}`;
    context.textAlign = 'left';
    context.textBaseline = 'middle';
    const { width } = context.measureText(text);
    const wanted =
      this.x(x) + dx - (align === 'center' ? width / 2 : align === 'right' ? width : 0);
    const left = clamp(wanted, 2, this.width - width - 2);
    const middle = clamp(this.y(y) + dy, size * 0.7, this.height - size * 0.7);
    this.#setStroke({ color: 'paper', width: 3.5, alpha: 0.85 * alpha });
    context.strokeText(text, left, middle);
    this.#setFill({ color, alpha });
    context.fillText(text, left, middle);
  }

  /** Strokes the context's current path. */
  stroke(style: Stroke = {}): void {
    this.#setStroke(style);
    this.context.stroke();
  }

  /** Fills the context's current path. */
  fill(style: Fill = {}): void {
    this.#setFill(style);
    this.context.fill('evenodd');
  }

  #setStroke({ color = 'ink', width = 2, alpha = 1, dashed }: Stroke): void {
    const { context } = this;
    context.strokeStyle = this.palette.css(color);
    context.lineWidth = width;
    context.globalAlpha = alpha;
    context.lineJoin = context.lineCap = 'round';
    context.setLineDash(dashed ? [4, 3 + width] : []);
  }

  #setFill({ color = 'ink', alpha = 1 }: Fill): void {
    this.context.fillStyle = this.palette.css(color);
    this.context.globalAlpha = alpha;
  }

  #trace(points: Iterable<Pair>): void {
    const { context } = this;
    const near = (pixel: number): number => clamp(pixel, -farPixels, farPixels);
    let isDown = false;
    for (const [x, y] of points) {
      const isFinite = Number.isFinite(x) && Number.isFinite(y);
      if (isFinite && isDown) context.lineTo(near(this.x(x)), near(this.y(y)));
      else if (isFinite) context.moveTo(near(this.x(x)), near(this.y(y)));
      isDown = isFinite;
    }
  }
}
