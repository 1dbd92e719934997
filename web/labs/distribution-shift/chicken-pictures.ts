import type { TemplateResult } from 'lit';
import type { Course } from '../../src/compute/run.ts';
import { fixed, percent, wholePercent } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import { clamp } from '../../src/numbers.ts';
import type { Painter, Text } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Axis, Pair } from '../../src/plot/types.ts';
import type { ChickenScene } from './chicken.ts';
import type { Scene, Studies } from './compute.ts';
import { maxDays, type Settings } from './settings.ts';

export type ChickenView = View<Settings, Scene, Studies> & { scene: ChickenScene };

const dayAxis: Axis = { label: 'Day', domain: [0, maxDays + 1], whole: true };

function daily({ history }: Course, metric: string): Pair[] {
  return (history[metric] ?? []).map((value, index) => [index + 1, value]);
}

function drawLife(painter: Painter, view: ChickenView): void {
  const { scene, course, latest, pinned, highlight, isAtEnd } = view;
  const { day, belief, mornings, remembered } = scene;
  const beliefs = daily(course, 'belief');
  const first = day - remembered.length;
  painter.rect(
    [first - 0.5, -1],
    [day - 0.5, 2],
    highlight === 'remembered' ? { color: 'glow', alpha: 0.15 } : { color: 'accent', alpha: 0.06 },
  );
  painter.vertical(latest.lastDay, { color: 'bad', width: 1, alpha: 0.5 });
  if (pinned)
    painter.line(daily(pinned.course, 'belief'), { color: 'accent', width: 1.5, dashed: true });
  painter.line(beliefs.slice(0, day), { color: 'accent', width: 2.5 });
  mornings.forEach((fed, index) => {
    const isLit = highlight === 'fed' && fed === 1 && index + 1 >= first && index + 1 < day;
    painter.marker(index + 1, fed ? 1.06 : 0, {
      hollow: !fed,
      color: isLit ? 'glow' : fed ? 'good' : 'bad',
      radius: fed ? Math.min(4, painter.width / 110) : 4.5,
    });
  });
  if (isAtEnd) painter.arrow([day, belief], [day, 0.04], { color: 'bad' });
  painter.marker(day, belief, { color: highlight === 'belief' ? 'glow' : 'accent', radius: 5 });
  const side = (at: number, gap: number): Text =>
    at > maxDays / 2 ? { align: 'right', dx: -gap } : { dx: gap };
  painter.text(day, belief, `${percent(belief)} sure of food`, {
    color: 'accent',
    dy: 18,
    ...side(day, 10),
  });
  painter.text(latest.lastDay, 0.25, 'The last day', { color: 'bad', ...side(latest.lastDay, 20) });
}

export function beliefPlot(view: ChickenView): TemplateResult {
  const { scene, latest, set } = view;
  return plot({
    description: `On day ${scene.day} the chicken gives food a chance of ${percent(scene.belief)}, and ${scene.mornings.at(-1) ? 'is fed' : 'is not fed'}.`,
    aspect: 1.5,
    x: dayAxis,
    y: {
      label: 'Its chance of food',
      domain: [-0.06, 1.12],
      ticks: [0, 0.25, 0.5, 0.75, 1],
      format: wholePercent,
    },
    legend: [
      { label: 'Fed', color: 'good' },
      { label: 'Not fed', color: 'bad', mark: 'hollow' },
      { label: 'Remembered', color: 'accent', mark: 'area' },
    ],
    note: 'Drag the last day. Click an earlier day to skip its breakfast, or to put it back.',
    handles: [
      {
        label: 'The last day',
        x: latest.lastDay,
        y: 0.25,
        color: 'bad',
        move: (x) => set({ lastDay: clamp(Math.round(x), 5, maxDays) }),
      },
    ],
    gesture: {
      action: 'skip that day’s breakfast, or put it back',
      cursor: ({ x }) => (Math.round(x) < latest.lastDay ? 'pointer' : 'default'),
      press({ x }) {
        const day = Math.max(1, Math.round(x));
        if (day >= latest.lastDay) return;
        const others = latest.skipped.filter((other) => other !== day);
        set({ skipped: others.length < latest.skipped.length ? others : [...others, day] });
      },
    },
    draw: (painter) => drawLife(painter, view),
  });
}

export function surprisePlot({ scene, course, highlight }: ChickenView): TemplateResult {
  return plot({
    title: 'Each morning’s surprise',
    description: `The surprise on day ${scene.day} is ${fixed(scene.surprise)} bits.`,
    note: 'One bit is the surprise of a coin toss.',
    aspect: 2.1,
    x: dayAxis,
    y: { label: 'Surprise (bits)', domain: [0, 6] },
    draw(painter) {
      for (const [day, bits] of daily(course, 'surprise').slice(0, scene.day)) {
        const isLit = highlight === 'surprise' && day === scene.day;
        const color = isLit ? 'glow' : scene.mornings[day - 1] ? 'good' : 'bad';
        painter.rect([day - 0.5, 0], [day + 0.5, bits], { color });
      }
    },
  });
}
