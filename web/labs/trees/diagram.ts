import type { TemplateResult } from 'lit';
import { count } from '../../src/format.ts';
import { sumOf } from '../../src/numbers.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Color, PlotSpec } from '../../src/plot/types.ts';
import { litNode } from './formulas.ts';
import type { TreeNode, TreeScene } from './grow-tree.ts';
import { pathTo, placesOf, separate, type Place } from './layout.ts';
import { questionAt, rounded } from './words.ts';

/** A node's room in the diagram, in pixels. */
interface Box extends Place {
  node: number;
  x: number;
  y: number;
  width: number;
  /** What it says while it is a question. */
  lines: string[];
}

const leafWidth = 26;
const leastRowHeight = 46;
const halfHeight = 14;

const unit = { label: '', domain: [0, 1] } as const;
export const blankCanvas = { bare: true, x: unit, y: unit };

const fontSizeOf = ({ width }: Painter): number => (width < 400 ? 11 : 12);

/** In a crowded row, the least used questions, bar the newest, shrink to a question mark. */
function fitRow(row: Box[], { nodes, newest }: TreeScene, room: number): void {
  const samplesAt = ({ node }: Box): number =>
    node === newest ? nodes[0].samples : (nodes[node]?.samples ?? 0);
  for (const box of row.toSorted((a, b) => samplesAt(a) - samplesAt(b))) {
    if (row.reduce((sum, { width }) => sum + width, 0) <= room) break;
    if (box.lines.length > 0) Object.assign(box, { lines: ['?'], width: leafWidth });
  }
  separate(row, room);
}

/** Rows that there is no room for are left out. */
function boxesOf(painter: Painter, scene: TreeScene): Map<number, Box> {
  const { plan, nodes, features } = scene;
  const { context, width, height } = painter;
  const places = placesOf(plan);
  const deepest = Math.max(...places.map(({ depth }) => depth));
  const lastRow = Math.min(deepest, Math.floor((height - 40) / leastRowHeight));
  const rowHeight = Math.min(90, (height - 40) / Math.max(1, lastRow));
  context.font = `600 ${fontSizeOf(painter)}px ${painter.palette.fontFamily}`;
  const boxes = places.map((place, node): Box => {
    const grown = nodes.at(node);
    const lines =
      grown && grown.yes >= 0 ? [features[grown.feature], `≤ ${rounded(grown.threshold)}?`] : [];
    const widths = lines.map((line) => context.measureText(line).width + 16);
    const [x, y] = [place.across * width, 17 + place.depth * rowHeight];
    return { ...place, node, x, y, lines, width: Math.max(leafWidth, ...widths) };
  });
  for (let depth = 0; depth <= lastRow; depth++) {
    const row = boxes.filter((box) => box.depth === depth).sort((a, b) => a.x - b.x);
    fitRow(row, scene, width);
  }
  const shown = boxes.filter(({ node, depth }) => node < nodes.length && depth <= lastRow);
  return new Map(shown.map((box) => [box.node, box]));
}

/** A strand for each class, as thick as its share of the examples. */
function drawBranch(painter: Painter, from: Box, to: Box, shares: number[], isLit: boolean): void {
  const { context } = painter;
  const [top, bottom] = [
    from.y + halfHeight - 5,
    to.y - (to.lines.length > 0 ? halfHeight - 5 : 0),
  ];
  const length = Math.hypot(to.x - from.x, bottom - top);
  const trace = (offset: number): void => {
    const [dx, dy] = [(offset * (bottom - top)) / length, (offset * (from.x - to.x)) / length];
    context.beginPath();
    context.moveTo(from.x + dx, top + dy);
    context.lineTo(to.x + dx, bottom + dy);
  };
  const widths = shares.map((share) => (share > 0 ? 1 + 11 * share : 0));
  const total = sumOf(widths);
  if (isLit) {
    trace(0);
    painter.stroke({ width: total + 4 });
  }
  let edge = -total / 2;
  widths.forEach((width, color) => {
    trace(edge + width / 2);
    if (width > 0) painter.stroke({ color, width });
    edge += width;
  });
}

function write(painter: Painter, x: number, y: number, text: string, color: Color = 'ink'): void {
  painter.text(0, 1, text, { dx: x, dy: y, align: 'center', size: fontSizeOf(painter), color });
}

function drawQuestion(
  painter: Painter,
  { x, y, width, lines }: Box,
  edge: Color | undefined,
): void {
  painter.context.beginPath();
  painter.context.roundRect(
    x - width / 2 + 2,
    y - halfHeight - 1,
    width - 4,
    2 * halfHeight + 2,
    6,
  );
  painter.fill({ color: 'paper' });
  painter.stroke(edge ? { color: edge, width: 2.5 } : { color: 'muted', width: 1, alpha: 0.6 });
  lines.forEach((line, index) =>
    write(painter, x, y + 1 + 13 * (index - (lines.length - 1) / 2), line),
  );
}

function drawLeaf(painter: Painter, { x, y }: Box, leaf: TreeNode, edge: Color | undefined): void {
  const at = [painter.x.invert(x), painter.y.invert(y)] as const;
  painter.marker(...at, { group: leaf.prediction, radius: 6.5 });
  if (edge) painter.ring(...at, 10.5, { color: edge, width: 2 });
  write(painter, x, y + 18, String(leaf.samples), 'muted');
}

function drawTree(painter: Painter, scene: TreeScene, highlight: string | undefined): void {
  const { nodes, newest, followed } = scene;
  const boxes = boxesOf(painter, scene);
  const path = followed ? pathTo(placesOf(scene.plan), followed.leaf) : [];
  const lit = litNode(scene, highlight);
  for (const box of boxes.values()) {
    const shares = nodes[box.node].counts.map((each) => each / nodes[0].samples);
    const from = boxes.get(box.parent);
    if (from) drawBranch(painter, from, box, shares, path.includes(box.node));
  }
  for (const box of boxes.values()) {
    const node = nodes[box.node];
    const marked = box.node === newest ? 'accent' : path.includes(box.node) ? 'ink' : undefined;
    const edge = box.node === lit ? 'glow' : marked;
    if (node.yes < 0) drawLeaf(painter, box, node, edge);
    else drawQuestion(painter, box, edge);
    if (node.yes >= 0 && !boxes.has(node.yes)) write(painter, box.x, box.y + 20, '…');
  }
  const root = boxes.get(0)!;
  if (nodes.length === 1) return;
  write(painter, root.x - root.width / 2 - 14, root.y - 6, 'yes', 'muted');
  write(painter, root.x + root.width / 2 + 11, root.y - 6, 'no', 'muted');
}

export function treeDiagram(
  scene: TreeScene,
  highlight: string | undefined,
  extras: Partial<PlotSpec>,
): TemplateResult {
  const first = scene.questions > 0 ? ` The first question is: ${questionAt(scene, 0)}?` : '';
  return plot({
    ...blankCanvas,
    description: `A tree with ${count(scene.rules.length, 'leaf', 'leaves')}.${first} Its rules are in the table below.`,
    aspect: 1.15,
    draw: (painter) => drawTree(painter, scene, highlight),
    ...extras,
  });
}
