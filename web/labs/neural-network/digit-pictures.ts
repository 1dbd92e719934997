import { html, type TemplateResult } from 'lit';
import { count, percent } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import { picture } from '../../src/plot/fields.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Gesture, Grid, PlotSpec, Spot } from '../../src/plot/types.ts';
import type { Scene } from './compute.ts';
import { reachOf, signed } from './draw-network.ts';
import { side, strokesOf } from './handwriting.ts';
import type { DigitScene } from './learn-digits.ts';
import { heldOutDigits, maxStrokeNumbers, padSize, type Settings } from './settings.ts';

type DigitView = View<Settings, Scene> & { scene: DigitScene };

const square = (values: ArrayLike<number>): Grid => ({ values, cols: side, rows: side });

/** A bare plot whose y runs downwards. */
function sheet(width: number, height: number): Pick<PlotSpec, 'x' | 'y' | 'bare' | 'aspect'> {
  return {
    bare: true,
    aspect: width / height,
    x: { label: '', domain: [0, width] },
    y: { label: '', domain: [height, 0] },
  };
}

export function guessOf({ probabilities }: DigitScene): number {
  return probabilities.indexOf(Math.max(...probabilities));
}

function pen({ latest, set }: DigitView): Gesture {
  let { strokes } = latest;
  const add = ({ x, y }: Spot, begins: number): void => {
    const isNear = !begins && Math.hypot(x - strokes.at(-3)!, y - strokes.at(-2)!) < 1.5;
    if (isNear || strokes.length + 3 > maxStrokeNumbers) return;
    strokes = [...strokes, Math.round(x), Math.round(y), begins];
    set({ strokes });
  };
  return {
    action: 'put the pen down',
    press(spot) {
      add(spot, 1);
      return (next) => add(next, 0);
    },
  };
}

function pad(view: DigitView): TemplateResult {
  const { scene, latest } = view;
  const isDrawn = latest.strokes.length > 0;
  return plot({
    ...sheet(padSize, padSize),
    title: isDrawn ? 'Your digit' : 'Draw a digit here',
    description: isDrawn
      ? 'Your drawing, with the centred and scaled copy that the network reads.'
      : `A held-out handwritten ${scene.truth ?? 'digit'}.`,
    gesture: pen(view),
    draw(painter) {
      const image = square(scene.pixels);
      if (!isDrawn)
        return picture(painter, image, [0, 0], [padSize, padSize], { positive: 'muted' });
      for (const stroke of strokesOf(latest.strokes)) {
        painter.line([stroke[0], ...stroke], { width: painter.width / 16 });
      }
      painter.rect([76, 76], [99, 99], { color: 'paper', alpha: 0.9 }, { color: 'rule', width: 1 });
      picture(painter, image, [76, 76], [99, 99]);
    },
  });
}

function probabilityBars({ scene, highlight }: DigitView): TemplateResult {
  const { probabilities } = scene;
  const guess = guessOf(scene);
  const digits = [...probabilities.keys()];
  const all = digits.map((digit) => `${percent(probabilities[digit], 0)} for ${digit}`);
  return plot({
    title: `It reads ${guess === 8 ? 'an' : 'a'} ${guess}`,
    description: `The probabilities are ${all.join(', ')}.`,
    aspect: 1.7,
    x: { label: 'Digit', domain: [-0.6, 9.6], ticks: digits },
    y: { label: 'Probability', domain: [0, 1.14], ticks: [0, 1] },
    draw(painter) {
      probabilities.forEach((share, digit) => {
        const isLit = highlight === 'all' || (highlight === 'best' && digit === guess);
        const color = isLit ? 'glow' : digit === guess ? 'accent' : 'muted';
        painter.rect([digit - 0.38, 0], [digit + 0.38, share], { color });
        if (digit === guess || (share >= 0.01 && painter.width > 220))
          painter.text(digit, share, percent(share, 0), { align: 'center', dy: -8, size: 10.5 });
      });
    },
  });
}

function weightPictures({ scene: { neurons }, settings, highlight }: DigitView): TemplateResult {
  const isOutput = settings.digitNeurons === 0;
  const [width, height] = [8, 2.3];
  const rows = neurons.length > 16 ? 3 : neurons.length > 8 ? 2 : 1;
  const cols = Math.ceil(neurons.length / rows);
  const cell = Math.min(width / cols, height / rows / 1.15);
  const busiest = Math.max(1, ...neurons.map(({ activation }) => activation));
  const active = neurons.filter(({ activation }) => activation > 0).length;
  return plot({
    ...sheet(width, height),
    title: `Each ${isOutput ? 'output’s' : 'hidden neuron’s'} 784 weights`,
    description: `${count(neurons.length, 'picture')} of first-layer weights. ${active} of the neurons respond to this digit.`,
    legend: [
      { label: 'Ink here excites it', color: 1, mark: 'area' },
      { label: 'Quietens it', color: 0, mark: 'area' },
      { label: 'Its response', color: 'ink', mark: 'line' },
    ],
    draw(painter) {
      neurons.forEach(({ weights, activation }, index) => {
        const left = (width - cols * cell) / 2 + ((index % cols) + 0.04) * cell;
        const top =
          (height - 1.15 * rows * cell) / 2 + (1.15 * Math.floor(index / cols) + 0.04) * cell;
        const [right, bottom] = [left + 0.92 * cell, top + 0.92 * cell];
        const image = square(weights);
        picture(
          painter,
          image,
          [left, top],
          [right, bottom],
          signed(0.8 * reachOf(image, 0.05), 1),
        );
        const color = highlight === 'penalty' ? 'glow' : 'rule';
        painter.rect([left, top], [right, bottom], undefined, { color, width: 1 });
        if (isOutput) painter.text(left, top, String(index), { dx: 3, dy: 8 });
        painter.rect(
          [left, bottom + 0.04 * cell],
          [left + ((right - left) * activation) / busiest, bottom + 0.1 * cell],
          { color: 'ink' },
        );
      });
    },
  });
}

export function digitStage(view: DigitView): TemplateResult {
  const { latest, set } = view;
  const next = (): void => set({ strokes: [], example: (latest.example + 1) % heldOutDigits });
  return html`<div class="reader">
      <div class="row">
        <button aria-disabled=${latest.strokes.length === 0} @click=${() => set({ strokes: [] })}>
          Clear drawing
        </button>
        <button @click=${next}>Next held-out digit</button>
        <span class="note">By keyboard: Enter, then the arrows</span>
      </div>
      <div class="pad">${pad(view)}</div>
      ${probabilityBars(view)}
    </div>
    <div class="after-transport">${weightPictures(view)}</div>`;
}

export function mistakePictures({ scene: { mistakes }, highlight }: DigitView): TemplateResult {
  const cols = 6;
  const labels = mistakes.map(({ truth, guess }) => `${truth} as ${guess}`);
  return plot({
    ...sheet(cols, 2.6),
    title: 'Some held-out digits that it misreads',
    description: `It reads ${labels.join(', ') || 'none of them wrongly'}.`,
    draw(painter) {
      mistakes.forEach(({ pixels }, index) => {
        const [left, top] = [index % cols, 1.3 * Math.floor(index / cols)];
        const positive = highlight === 'loss' ? 'glow' : 'ink';
        picture(painter, square(pixels), [left, top], [left + 1, top + 1], { positive });
        painter.text(left + 0.5, top + 1.1, labels[index], { align: 'center', color: 'muted' });
      });
    },
  });
}
