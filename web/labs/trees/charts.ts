import type { TemplateResult } from 'lit';
import { count, percent, whole, wholePercent } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import { domainOf } from '../../src/plot/axes.ts';
import { historyPlot } from '../../src/plot/history.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Pair } from '../../src/plot/types.ts';
import type { Course } from '../../src/compute/run.ts';
import type { Scene, Studies } from './compute.ts';
import { nounsOf, type Settings } from './settings.ts';

type AnyView = View<Settings, Scene, Studies>;

/** The forest's step 0 already has one tree. */
function byTrees({ course }: { course: Course }): { course: Course } {
  return { course: { ...course, steps: course.steps.map((step) => step + 1) } };
}

export function accuracyPlot(view: AnyView): TemplateResult {
  const pinned = view.pinned?.settings.part === view.settings.part ? view.pinned : undefined;
  const histories = [view.course.history, pinned?.course.history ?? {}];
  const scores = histories.flatMap((history) =>
    ['trainAccuracy', 'testAccuracy', 'oobScore'].map((name) => history[name] ?? []),
  );
  const y = { label: 'Accuracy', domain: domainOf([0.9, 1], ...scores), format: wholePercent };
  const testAccuracy = { label: 'Held out', color: 'test' } as const;
  if (view.scene.part === 'tree') {
    const series = { trainAccuracy: { label: 'Training', color: 'train' }, testAccuracy } as const;
    const title = 'Accuracy as the tree grows';
    return historyPlot({ ...view, pinned }, { title, series, xLabel: 'Questions', y });
  }
  const timed = {
    ...byTrees(view),
    step: view.step + 1,
    pinned: pinned && byTrees(pinned),
    seek: (trees = 1) => view.seek(trees - 1),
  };
  const oobScore = { label: 'Out of bag', color: 'train' } as const;
  return historyPlot(timed, {
    title: 'Accuracy as the forest grows',
    series: { ...(view.settings.bootstrap && { oobScore }), testAccuracy },
    xLabel: 'Trees',
    y,
  });
}

export function tradeOffPlot({
  scene,
  studies: { tradeOff },
  pinned,
  settings,
}: AnyView): TemplateResult {
  const { trees = [], forests = [] } = tradeOff ?? {};
  const summary = ([questions, accuracy]: Pair): string =>
    `${percent(accuracy)} with ${count(Math.round(questions), 'question')}`;
  const spotOf = ({ questions, testAccuracy }: Scene): Pair => [questions, testAccuracy];
  const before = pinned && pinned.settings.part !== 'two' ? [pinned.scene] : [];
  const [now, then] = [[scene], before].map((scenes) =>
    scenes.filter(({ questions }) => questions > 0).map(spotOf),
  );
  const lowest = Math.min(
    0.88,
    ...[...now, ...then, ...trees, ...forests].map(([, accuracy]) => accuracy - 0.01),
  );
  return plot({
    title: 'Easy to read, or accurate?',
    description: tradeOff
      ? `On average, a small tree scores ${summary(trees[2])}, a full tree ${summary(trees.at(-1)!)}, and the largest forest ${summary(forests.at(-1)!)}.`
      : 'Growing trees and forests of each size.',
    aspect: 1.3,
    x: {
      label: 'Questions to read',
      domain: [0.7, Math.max(9000, ...[...now, ...forests].map(([questions]) => 2 * questions))],
      log: true,
      format: whole,
    },
    y: { label: 'Held-out accuracy', domain: [lowest, 1], format: wholePercent },
    note: tradeOff
      ? `The lines average ${count(tradeOff.splits, 'way')} to hold ${nounsOf(settings).many} out. The ring is your model, on just one.`
      : 'Growing trees and forests of each size…',
    draw(painter) {
      const families = [
        { name: 'One tree', curve: trees, color: 'good', dy: 0 },
        { name: 'Forests', curve: forests, color: 'test', dy: 5 },
      ] as const;
      for (const { name, curve, color, dy } of families) {
        painter.line(curve, { color });
        for (const spot of curve) painter.marker(...spot, { color, radius: 3 });
        if (tradeOff) painter.text(...curve[0], name, { color, dx: 10, dy });
      }
      for (const spot of then) painter.ring(...spot, 7, { dashed: true, width: 1.5 });
      for (const spot of now) painter.ring(...spot, 7);
    },
  });
}

const mostBars = 8;

export function importancePlot({ scene: { importances, features } }: AnyView): TemplateResult {
  const used = features
    .map((name, feature) => ({ name, share: importances[feature] }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  const bars = used.slice(0, mostBars);
  const note = `Its questions use ${used.length} of the ${features.length} features.`;
  return plot({
    title: 'Which features do the work',
    description: `${note} ${bars.map(({ name, share }) => `${name}: ${percent(share)}`).join(', ')}`,
    note,
    aspect: 1.7,
    x: {
      label: 'Share of the fall in impurity',
      domain: (bars[0]?.share ?? 1) > 0.25 ? [0, 1] : [0, 0.25],
      format: wholePercent,
    },
    y: { label: '', domain: [mostBars, 0], ticks: [] },
    draw(painter) {
      bars.forEach(({ name, share }, rank) => {
        painter.rect([0, rank + 0.1], [share, rank + 0.9], { color: 'accent', alpha: 0.25 });
        painter.text(0, rank + 0.5, `${name}, ${percent(share)}`, { dx: 6 });
      });
    },
  });
}
