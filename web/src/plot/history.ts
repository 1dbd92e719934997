import type { TemplateResult } from 'lit';
import type { Course } from '../compute/run.ts';
import { significant } from '../format.ts';
import { domainOf } from './axes.ts';
import { plot } from './plot.ts';
import type { Axis, Color, Pair } from './types.ts';

interface HistorySpec {
  title: string;
  /** The metrics to draw, by name. */
  series: Record<string, { label: string; color: Color }>;
  xLabel?: string;
  y: Omit<Axis, 'domain'> & Partial<Axis>;
}

interface Timed {
  course: Course;
  step: number;
  pinned?: { course: Course } | undefined;
  seek: (step?: number) => void;
}

function curveOf({ steps, history }: Course, metric: string): Pair[] {
  return steps
    .map((step, index): Pair => [step, history[metric]?.[index]])
    .filter(([, value]) => Number.isFinite(value));
}

function logDomain(values: number[]): Pair {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  if (powers.length === 0) return [0.1, 1];
  const low = Math.floor(Math.min(...powers));
  return [10 ** low, 10 ** Math.min(300, Math.max(low + 1, Math.ceil(Math.max(...powers))))];
}

/** Metrics over the run: solid up to the step shown, faint beyond it, dashed for the pinned run. */
export function historyPlot(
  { course, step, pinned, seek }: Timed,
  { title, series, xLabel = 'Step', y }: HistorySpec,
): TemplateResult {
  const curves = Object.entries(series).map(([metric, style]) => {
    const all = curveOf(course, metric);
    const before = pinned ? curveOf(pinned.course, metric) : [];
    return { ...style, all, before, soFar: all.filter(([at]) => at <= step) };
  });
  const points = curves.flatMap(({ all, before }) => [...all, ...before]);
  const values = points.map(([, value]) => value);
  const summaries = curves.map(
    ({ label, soFar }) =>
      `${label} went from ${significant(soFar[0]?.[1] ?? NaN)} to ${significant(soFar.at(-1)?.[1] ?? NaN)}`,
  );
  const goTo = ({ x }: { x: number }): void =>
    seek(course.steps.findLast((kept) => kept <= Math.round(x)));
  return plot({
    title,
    description: `${summaries.join(', and ')} by step ${step}.`,
    aspect: 2.1,
    x: { label: xLabel, domain: [0, 1.02 * Math.max(1, ...points.map(([at]) => at))], whole: true },
    y: { domain: y.log ? logDomain(values) : domainOf([0], values), ...y },
    legend:
      curves.length > 1 ? curves.map(({ label, color }) => ({ label, color, mark: 'line' })) : [],
    gesture: {
      action: 'go to that step',
      cursor: () => 'col-resize',
      press(spot) {
        goTo(spot);
        return goTo;
      },
    },
    draw(painter) {
      for (const { color, all, before, soFar } of curves) {
        painter.line(before, { color, width: 1.5, dashed: true });
        painter.line(all, { color, alpha: 0.25 });
        painter.line(soFar, { color });
        for (const [at, value] of soFar.slice(-1)) painter.marker(at, value, { color });
      }
    },
  });
}
