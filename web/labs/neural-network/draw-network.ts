import { fixed } from '../../src/format.ts';
import { shade, type Shading } from '../../src/plot/fields.ts';
import type { Painter } from '../../src/plot/painter.ts';
import type { Grid, Pair } from '../../src/plot/types.ts';
import { chosenWire, pointedWire, wiresOf, type PointView, type Tile } from './anatomy.ts';
import { bias, weightAt, type Wire } from './edits.ts';
import { centreOf, curveOf, tileSize } from './geometry.ts';
import { featureNames } from './inputs.ts';

export const signColor = (value: number): number => (value < 0 ? 0 : 1);

/** The size of value that gets the full colour. */
export function reachOf({ values }: Grid, least = 1): number {
  let reach = least;
  for (let node = 0; node < values.length; node++) reach = Math.max(reach, Math.abs(values[node]));
  return reach;
}

export function signed(reach: number, alpha: number): Shading {
  return {
    negative: 0,
    positive: 1,
    strength: (value) => alpha * Math.min(1, Math.abs(value) / reach),
  };
}

const samples = Array.from({ length: 17 }, (_, index) => index / 16);

function drawWire(painter: Painter, view: PointView, wire: Wire, size: Pair, halo = false): void {
  const weight = weightAt(view.scene.weights, wire)!;
  const strength = Math.min(1, Math.abs(weight) / 3);
  const width = (0.6 + 4.4 * strength) * Math.min(1, painter.width / 480);
  const curve = samples.map(curveOf(view, wire, size[0]));
  const isLit = view.highlight === 'penalty' || (halo && view.highlight === 'weight');
  if (halo) painter.line(curve, { color: isLit ? 'glow' : 'ink', width: width + 6, alpha: 0.16 });
  painter.line(curve, {
    color: isLit ? 'glow' : signColor(weight),
    width,
    alpha: Math.min(0.85, 0.1 + 2.5 * strength),
    dashed: weight < 0,
  });
}

function drawTile(painter: Painter, view: PointView, tile: Tile, [width, height]: Pair): void {
  const { scene, settings, highlight } = view;
  const { context } = painter;
  const [column, row] = tile;
  const [x, y] = centreOf(view, tile);
  const [left, top] = [painter.x(x - width / 2), painter.y(y - height / 2)];
  const trace = (): void => {
    context.beginPath();
    context.roundRect(left, top, painter.x(width), painter.y(height), 4);
  };
  const isOn = column > 0 || settings.inputs.includes(row);
  const map = scene.maps[column][row];
  context.save();
  trace();
  painter.fill({ color: 'paper' });
  context.clip();
  context.transform(width, 0, 0, height, left, top);
  shade(painter, map, signed(reachOf(map), isOn ? 0.85 : 0.25));
  context.restore();

  const { layer, to } = chosenWire(view);
  const isChosen = column === layer + 1 && row === to;
  trace();
  painter.stroke({
    color: isChosen && highlight === 'neuron' ? 'glow' : isOn ? 'ink' : 'rule',
    width: isChosen ? 2.5 : 1,
    alpha: isChosen || !isOn ? 1 : 0.65,
  });
  if (column === 0) {
    const color = isOn ? 'ink' : 'muted';
    painter.text(x - width / 2, y, featureNames[row], { align: 'right', dx: -5, color });
  } else {
    const value = scene.weights.intercepts[column - 1][row];
    const radius = 2.2 + Math.min(3, Math.abs(value));
    painter.marker(x - width / 2, y + height / 2, {
      color: signColor(value),
      hollow: value < 0,
      radius,
    });
  }
}

function labelWire(painter: Painter, view: PointView, wire: Wire, [width, height]: Pair): void {
  const value = fixed(weightAt(view.scene.weights, wire)!);
  if (wire.from === bias) {
    const [x, y] = centreOf(view, [wire.layer + 1, wire.to]);
    painter.text(x - width / 2, y + height / 2, value, { align: 'right', dx: -8 });
  } else {
    painter.text(...curveOf(view, wire, width)(0.5), value, { align: 'center', dy: -11 });
  }
}

export function drawNetwork(painter: Painter, view: PointView): void {
  const size = tileSize(view, [painter.width, painter.height]);
  const picked = pointedWire(view) ?? chosenWire(view);
  for (const wire of wiresOf(view)) drawWire(painter, view, wire, size);
  if (picked.from !== bias) drawWire(painter, view, picked, size, true);
  view.scene.maps.forEach((maps, column) =>
    maps.forEach((_, row) => drawTile(painter, view, [column, row], size)),
  );
  labelWire(painter, view, picked, size);
}
