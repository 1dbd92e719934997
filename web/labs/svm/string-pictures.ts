import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fixed, significant } from '../../src/format.ts';
import { clamp } from '../../src/numbers.ts';
import { swatch } from '../../src/plot/legend.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Pair } from '../../src/plot/types.ts';
import { pointLegend } from '../../src/points/draw.ts';
import { describeErrors, drawCross, mistakeLegend } from '../../src/points/mistakes.ts';
import { hingeOf } from './margin.ts';
import { substringsOf } from './matches.ts';
import { maxLetters } from './settings.ts';
import type { StringScene } from './sort-strings.ts';
import { pullsOf, type LabView } from './view.ts';

type StringView = LabView<StringScene>;

const reach = 2;
const inView = (score: number): number => clamp(score, 0.05 - reach, reach - 0.05);

function verdictOf({ classes, probeScore }: StringScene): string {
  return classes[Number(probeScore > 0)];
}

/** Each class has half the plot. Every string has a marker, and is written out if there is room. */
function drawClass(painter: Painter, { scene, highlight }: StringView, label: number): void {
  const size = painter.width < 400 ? 10 : 12;
  const [side, middle] = [2 * label - 1, painter.height / 2];
  const heightAt = (pixels: number): number => painter.y.invert(middle - side * pixels);
  const rows = Array.from({ length: (middle - 44) / (size + 4) }, (): Pair[] => []);
  const isLandmark = new Set(scene.landmarks.map(({ index }) => index));
  const members = scene.examples
    .map((example, index) => ({ ...example, index, score: scene.scores[index] }))
    .filter((example) => example.label === label);
  // The worst placed come first, so that the mistakes are written out.
  for (const member of members.sort((a, b) => side * (a.score - b.score))) {
    const { text, isTest, index, score } = member;
    const isLit =
      highlight === 'hinge'
        ? hingeOf(member, score) > 0.002
        : highlight === 'landmarks' && isLandmark.has(index);
    const color = isLit ? 'glow' : label;
    const x = inView(score);
    const style = { group: label, color, hollow: isTest, radius: 3.4 } as const;
    const y = heightAt(isTest ? 32 : 19);
    const isWrong = Number(score > 0) !== label;
    painter.marker(x, y, style);
    if (isWrong) drawCross(painter, x, y);

    painter.context.font = `600 ${size}px ${painter.palette.fontFamily}`;
    const half = painter.context.measureText(text).width / 2 + 6;
    const centre = clamp(painter.x(x), half, painter.width - half);
    const row = rows.find((taken) =>
      taken.every(([at, room]) => Math.abs(at - centre) > room + half),
    );
    if (!row) continue;
    row.push([centre, half]);
    painter.text(x, heightAt(48 + rows.indexOf(row) * (size + 4)), text, {
      color: isLit ? 'glow' : isWrong ? 'bad' : 'ink',
      align: 'center',
      size,
    });
  }
}

export function sortingPlot(view: StringView): TemplateResult {
  const { scene, latest, highlight, pinned, set } = view;
  const tools = html`<label class="tools typing">
    Type a string
    <input
      type="text"
      maxlength=${maxLetters}
      placeholder=${scene.suggestion}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(latest.typed)}
      @input=${({ target }: Event) => set({ typed: (target as HTMLInputElement).value })}
    />
    <output>${swatch({ color: Number(scene.probeScore > 0) })}${verdictOf(scene)}</output>
  </label>`;
  return plot({
    description: `The strings along the score axis. “${scene.probe}” scores ${fixed(scene.probeScore)}: ${verdictOf(scene)}. ${describeErrors(scene)}`,
    tools,
    aspect: 1.4,
    x: { label: 'Score f(x)', domain: [-reach, reach], ticks: [-2, -1, 0, 1, 2] },
    y: { label: '', domain: [-1, 1], ticks: [] },
    legend: [...pointLegend(scene.classes), mistakeLegend],
    draw(painter) {
      for (const label of [0, 1]) {
        const side = 2 * label - 1;
        painter.rect([side, -1], [side * reach, 1], { color: label, alpha: 0.14 });
        painter.vertical(
          side,
          highlight === 'margin' ? { color: 'glow', width: 3 } : { color: label, width: 1.25 },
        );
        painter.text(-side * reach, side, `Truly ${scene.classes[label]}`, {
          color: 'muted',
          dx: 6 * side,
          dy: 12 * side,
          align: side > 0 ? 'left' : 'right',
        });
      }
      painter.vertical(0, { width: 2 });
      painter.horizontal(0, { color: 'rule', width: 1 });
      for (const label of [0, 1]) drawClass(painter, view, label);
      if (pinned?.scene.part === 'strings' && pinned.scene.probe === scene.probe)
        painter.ring(inView(pinned.scene.probeScore), 0, 8, { dashed: true, width: 1.5 });
      const [x] = painter.glide('probe', [inView(scene.probeScore)]);
      const color = highlight === 'score' ? 'glow' : 'accent';
      painter.marker(x, 0, { color, radius: 7 });
      painter.text(x, 0, scene.probe, {
        color,
        size: 15,
        align: x > 0 ? 'right' : 'left',
        dx: x > 0 ? -12 : 12,
      });
    },
  });
}

/** A landmark, with the letters of its longest substrings that the typed string shares marked. */
function marked(text: string, probe: string, length: number): unknown[] {
  const starts = substringsOf(text, length).flatMap((part, start) =>
    probe.includes(part) ? [start] : [],
  );
  return Array.from(text, (letter, place) =>
    length > 0 && starts.some((start) => place >= start && place < start + length)
      ? html`<mark>${letter}</mark>`
      : letter,
  );
}

export function pullsTable(view: StringView): TemplateResult {
  const { scene, highlight } = view;
  return html`<table class="pulls">
    <caption>
      The landmarks most like “${scene.probe}”
    </caption>
    <tr>
      <th scope="col">Landmark ℓ</th>
      <th scope="col" class="number">K(x, ℓ)</th>
      <th scope="col" class="number">Adds to f</th>
    </tr>
    ${pullsOf(view, 5).map(
      ({ text, weight, kernel, pull, lengths }, rank) =>
        html`<tr class=${rank === 0 && highlight === 'bump' ? 'lit' : ''}>
          <td>
            ${swatch({ color: Number(weight > 0) })}
            <span
              >${marked(text, scene.probe, lengths.findLastIndex(({ shared }) => shared > 0) + 1)}</span
            >
          </td>
          <td class="number">${fixed(kernel)}</td>
          <td class="number">${significant(pull, 2)}</td>
        </tr>`,
    )}
  </table>`;
}
