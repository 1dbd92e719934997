import type { TemplateResult } from 'lit';
import type { Course } from '../../src/compute/run.ts';
import { percent, plain, whole } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Pair } from '../../src/plot/types.ts';
import type { Scene } from './compute.ts';
import { budgets, runnerNames, runners, testSize, type RunnerName } from './runners.ts';
import type { Settings } from './settings.ts';
import { ranking } from './standings.ts';

export type RaceView = View<Settings, Scene>;

/** A log axis has no place for 0, so a perfect score is drawn as one mistake. */
const shown = (error: number): number => Math.max(error, 1 / testSize);
const labelPixels = 13;

function curveOf({ history }: Course, name: RunnerName): Pair[] {
  return (history[name] ?? []).map((error, step) => [budgets[step], shown(error)]);
}

/** Heights in pixels, given from the bottom up, moved no more than they need to be to keep apart. */
function spaced(wanted: number[], height: number): number[] {
  const places = [...wanted];
  places.forEach((place, index) => {
    places[index] = Math.min(place, (places[index - 1] ?? height + 4) - labelPixels);
  });
  for (let index = places.length - 1; index >= 0; index--) {
    places[index] = Math.max(places[index], (places[index + 1] ?? -4) + labelPixels);
  }
  return places;
}

function drawLabels(painter: Painter, { scene, latest, highlight }: RaceView): void {
  const started = ranking(scene);
  const places = spaced(
    started.map(({ testError }) => painter.y(shown(testError))),
    painter.height,
  );
  const left = painter.x.invert(painter.x(scene.budget) + 14);
  started.forEach(({ name, testError }, index) => {
    const { color, short } = runners[name];
    const [end, label]: Pair[] = [
      [scene.budget, shown(testError)],
      [left, painter.y.invert(places[index])],
    ];
    painter.line([end, label], { color, width: 1, alpha: 0.5 });
    painter.marker(...end, { group: color, radius: 3.5 });
    painter.text(...label, short, { color, dx: 2 });
    if (highlight === 'error' && name === latest.follow)
      painter.ring(...end, 9, { color: 'glow', width: 3 });
  });
}

/** `isSmall` leaves more of the width to the labels, for the side of the page. */
export function racePlot(view: RaceView, isSmall = false): TemplateResult {
  const { scene, course, step, pinned, latest, highlight, seek } = view;
  const errors = [course, ...(pinned ? [pinned.course] : [])]
    .flatMap((each) => runnerNames.flatMap((name) => curveOf(each, name)))
    .map(([, error]) => error)
    .filter(Number.isFinite);
  const domain: Pair = [0.75 * Math.min(0.1, ...errors), 1.1 * Math.max(0.55, ...errors)];
  const ticks = domain[0] < 0.005 ? [0.001, 0.01, 0.1, 0.5] : [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
  const isNarrow = isSmall || innerWidth < 520;
  const goTo = ({ x }: { x: number }): void =>
    seek(course.steps.findLast((kept) => budgets[kept] <= 1.45 * x) ?? 0);
  const order = ranking(scene).map(
    ({ name, testError }) => `${runners[name].title} ${percent(testError)}`,
  );
  return plot({
    ...(isSmall && { title: 'The race in this world' }),
    description: `Held-out error at ${whole(scene.budget)} operations: ${order.join(', ') || 'nobody has started'}.`,
    aspect: 1.5,
    x: {
      label: 'Budget B (operations)',
      log: true,
      domain: [0.75 * budgets[0], (isNarrow ? 250 : 7) * budgets.at(-1)!],
      ticks: isNarrow ? [1e3, 1e5, 1e7] : [1e2, 1e3, 1e4, 1e5, 1e6, 1e7],
    },
    y: {
      label: 'Held-out error',
      log: true,
      domain,
      ticks: ticks.filter((tick) => tick >= domain[0]),
      format: (error) => `${plain(100 * error)}%`,
    },
    gesture: {
      action: 'go to that budget',
      cursor: () => 'col-resize',
      press(spot) {
        goTo(spot);
        return goTo;
      },
    },
    draw(painter) {
      painter.vertical(
        scene.budget,
        highlight === 'budget'
          ? { color: 'glow', width: 3 }
          : { color: 'muted', width: 1, alpha: 0.5 },
      );
      for (const name of runnerNames) {
        const { color } = runners[name];
        const curve = curveOf(course, name);
        if (pinned) painter.line(curveOf(pinned.course, name), { color, width: 1, dashed: true });
        painter.line(curve, { color, width: 1.5, alpha: 0.15 });
        painter.line(curve.slice(0, step + 1), { color, width: name === latest.follow ? 3 : 1.75 });
      }
      drawLabels(painter, view);
    },
  });
}
