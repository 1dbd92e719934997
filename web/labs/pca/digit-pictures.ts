import type { TemplateResult } from 'lit';
import { count, percent } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import { picture, type Shading } from '../../src/plot/fields.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { LegendItem, Pair } from '../../src/plot/types.ts';
import type { Scene } from './compute.ts';
import type { DigitScene } from './rebuild-digits.ts';
import { digitsShown, type Settings } from './settings.ts';

/** Pictures sit on a grid of unit squares, counted from the top left. */

const ink: Shading = { positive: 'ink', strength: (level) => level };
const margin = 0.04;

const weightLegend: LegendItem[] = [
  { label: 'Adds ink', color: 1, mark: 'area' },
  { label: 'Takes ink away', color: 0, mark: 'area' },
];

function weights(component: Float32Array): Shading {
  const largest = Math.max(...component.map(Math.abs));
  return { positive: 1, negative: 0, strength: (weight) => Math.abs(weight) / largest };
}

function cornersOf(col: number, top: number): [Pair, Pair] {
  return [
    [col + margin, top + margin],
    [col + 1 - margin, top + 1 - margin],
  ];
}

function drawTile(
  painter: Painter,
  values: Float32Array,
  col: number,
  top: number,
  shading = ink,
): void {
  const corners = cornersOf(col, top);
  painter.rect(...corners, { color: 'rule', alpha: 0.25 });
  picture(painter, { values, cols: 28, rows: 28 }, ...corners, shading);
}

function drawTag(painter: Painter, col: number, top: number, text: string): void {
  painter.text(col + margin, top + margin, text, { dx: 3, dy: 8, size: 10, color: 'muted' });
}

const subscript = (number: number): string =>
  String(number).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);

function drawComponent(
  painter: Painter,
  scene: DigitScene,
  index: number,
  col: number,
  top: number,
): void {
  const component = scene.components[index];
  drawTile(painter, component, col, top, weights(component));
  if (index >= scene.k) painter.rect(...cornersOf(col, top), { color: 'paper', alpha: 0.75 });
  drawTag(painter, col, top, `u${subscript(index + 1)}`);
}

export function digitPlot({
  scene,
  settings,
  highlight,
  set,
}: View<Settings, Scene> & { scene: DigitScene }): TemplateResult {
  const { originals, rebuilt, stages, k } = scene;
  const { chosen } = settings;
  const tops = [0, 1, 2, 3].map((row) => 0.48 + 1.5 * row);
  const height = 6;
  const headings = [
    'Held-out digits, of 784 pixels each',
    `Rebuilt from ${count(k, 'number')} each`,
    `The chosen ${scene.labels[chosen]}, from more and more components`,
    'The mean, and the first components',
  ];
  const litTiles: Record<string, number[]> = { mean: [0], components: [1, 2].slice(0, k) };
  return plot({
    description: `The held-out digits ${scene.labels.join(', ')}, each rebuilt from ${count(k, 'component')}, which keep ${percent(scene.testKept[k - 1])} of the held-out variance.`,
    bare: true,
    aspect: digitsShown / height,
    x: { label: '', domain: [0, digitsShown] },
    y: { label: '', domain: [height, 0] },
    legend: weightLegend,
    note: 'Click a held-out digit to see it built up.',
    gesture: {
      action: 'choose the digit in that column',
      cursor: ({ y }) => (y < tops[1] + 1 ? 'pointer' : 'default'),
      press({ x, y }) {
        if (y <= height / 2) set({ chosen: Math.min(digitsShown - 1, Math.floor(x)) });
      },
    },
    draw(painter) {
      headings.forEach((heading, row) => painter.text(margin, tops[row], heading, { dy: -8 }));
      originals.forEach((pixels, col) => {
        drawTile(painter, pixels, col, tops[0]);
        drawTile(painter, rebuilt[col], col, tops[1]);
        drawTile(painter, stages[col].pixels, col, tops[2]);
        drawTag(painter, col, tops[2], String(stages[col].k));
        if (col > 0) drawComponent(painter, scene, col - 1, col, tops[3]);
      });
      drawTile(painter, scene.mean, 0, tops[3]);
      drawTag(painter, 0, tops[3], 'μ');
      for (const top of tops.slice(0, 2))
        painter.rect(...cornersOf(chosen, top), undefined, { color: 'accent' });
      for (const col of litTiles[highlight ?? ''] ?? []) {
        painter.rect(...cornersOf(col, tops[3]), undefined, { color: 'glow', width: 3 });
      }
    },
  });
}

export function componentGallery(scene: DigitScene): TemplateResult {
  const cols = 8;
  const rows = scene.components.length / cols;
  return plot({
    title: `The first ${scene.components.length} components`,
    description:
      'Each component as a picture. The first are broad strokes, and later ones finer ripples.',
    bare: true,
    aspect: cols / rows,
    x: { label: '', domain: [0, cols] },
    y: { label: '', domain: [rows, 0] },
    legend: weightLegend,
    note: 'Later components hold finer detail. Any that are not kept are faded.',
    draw(painter) {
      for (const index of scene.components.keys()) {
        drawComponent(painter, scene, index, index % cols, Math.floor(index / cols));
      }
    },
  });
}
