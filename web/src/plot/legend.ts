import { html, nothing, svg, type TemplateResult } from 'lit';
import { cssVars } from '../frame/parts/css-vars.ts';
import { shapeOf } from './markers.ts';
import { cssColor } from './palette.ts';
import type { LegendItem } from './types.ts';

const stroke = svg`<path d="M-8 0H8" />`;

/** The other marks take their class's shape. */
const fixedShapes: Partial<Record<string, TemplateResult>> = {
  area: svg`<rect x="-7" y="-6" width="14" height="12" rx="2" />`,
  line: stroke,
  dash: stroke,
  cross: svg`<path d="M-3 -3L3 3M3 -3L-3 3" />`,
  ringed: svg`<circle r="3" /><circle r="6.5" fill="none" stroke="currentcolor" />`,
};

export function swatch({ color, mark = 'point' }: Omit<LegendItem, 'label'>): TemplateResult {
  const corners = shapeOf(typeof color === 'number' ? color : 0).map(
    ([x, y]) => `${4.2 * x},${4.2 * y}`,
  );
  const shape = fixedShapes[mark] ?? svg`<polygon points=${corners.join(' ')} />`;
  return html`<svg
    class="swatch swatch-${mark}"
    viewBox="-8 -8 16 16"
    aria-hidden="true"
    ${cssVars({ color: cssColor(color) })}
  >
    ${shape}
  </svg>`;
}

export function legend(items: readonly LegendItem[] = []): TemplateResult | typeof nothing {
  if (items.length === 0) return nothing;
  return html`<ul class="legend">
    ${items.map((item) => html`<li>${swatch(item)}${item.label}</li>`)}
  </ul>`;
}
