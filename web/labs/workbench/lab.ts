import { html, nothing } from 'lit';
import { fixed, percent, significant, whole } from '../../src/format.ts';
import type { Content, Figure, Lab, Result } from '../../src/frame/lab.ts';
import { clipped } from '../../src/own/table/preview.ts';
import { clusterCard, clusterMap, outlierCard, silhouettePlot } from './cluster-pictures.ts';
import { columnTable } from './column-table.ts';
import { formulasOf } from './formulas.ts';
import { challenges, experiments } from './guide.ts';
import { importanceCard, mistakes, notesCard, wordCards } from './insights.ts';
import styles from './lab.css?inline';
import { leaderboard, scoreTable } from './leaderboard.ts';
import lesson from './lesson.md';
import { placeholder, predictForm } from './predict-form.ts';
import type { LabView, Scene } from './scene.ts';
import { settings, type Settings } from './settings.ts';
import { leaksIn, tableName, toolbar } from './toolbar.ts';
import { scoreText } from './words.ts';

function describe({ scene: { work }, phase, isAtEnd }: Result<Settings, Scene>): string {
  if (work.kind === 'stuck') return '';
  if (work.kind === 'grouping') return `k-means with ${work.k} clusters.`;
  const { done, total, chosen, folds, standings } = work;
  if (isAtEnd && !chosen) return 'No model could be trained.';
  if (phase === 'shuffle')
    return `${standings.length} models on ${folds} folds. Showing: ${chosen!.title}.`;
  if (phase === 'refit') return 'Fitted on all the rows. Next, each column is shuffled.';
  return `${done} of ${total} fits: each model learns on ${folds - 1} folds and is tested on the other.`;
}

function figures({ scene: { work, rowsUsed } }: Result<Settings, Scene>): Figure[] {
  const rows = { label: 'Rows', value: whole(rowsUsed) };
  if (work.kind === 'stuck') return [rows];
  if (work.kind === 'grouping') {
    const { k, silhouette, match } = work;
    return [
      { label: 'Clusters', value: String(k) },
      { label: 'Silhouette', value: fixed(silhouette) },
      rows,
      ...(match
        ? [{ label: `Agreement with ${clipped(match.label, 16)}`, value: fixed(match.value) }]
        : []),
    ];
  }
  const { measure, chosen, standings } = work;
  const { mean = NaN, trainScore = NaN, aside = NaN } = chosen ?? {};
  const baseline = standings.find(({ name }) => name === 'baseline')!;
  const last = {
    accuracy: rows,
    'balanced accuracy': { label: 'Plain accuracy', value: percent(aside) },
    'R²': { label: 'Mean error', value: significant(aside) },
  };
  return [
    { label: `Training ${measure}`, value: scoreText(measure, trainScore) },
    { label: `Held-out ${measure}`, value: scoreText(measure, mean) },
    { label: 'Baseline', value: scoreText(measure, baseline.mean) },
    last[measure],
  ];
}

function part(view: LabView): Content {
  const { work } = view.scene;
  if (view.settings.part === 'columns') return columnTable(view);
  if (work.kind === 'stuck') return placeholder(work.reason);
  if (work.kind === 'grouping') {
    return view.settings.part === 'models'
      ? clusterMap(view, work)
      : placeholder('Choose a target above, and then you can predict it for new rows.');
  }
  return view.settings.part === 'models' ? leaderboard(view, work) : predictForm(view, work);
}

export default {
  settings,
  timeline: { pace: 4, describe, when: (values) => values.part === 'models' },

  stage: (view) =>
    html`<div
      class="bench ${view.settings.part} ${leaksIn(view.scene).length > 0 ? 'alerted' : ''}"
    >
      ${toolbar(view)} ${part(view)}
    </div>`,

  side(view) {
    const { scene } = view;
    const { work } = scene;
    if (work.kind === 'stuck') return nothing;
    if (work.kind === 'grouping') return [silhouettePlot(view, work), clusterCard(work)];
    return [mistakes(scene, work), importanceCard(scene, work)];
  },

  more({ scene }) {
    const { work } = scene;
    if (work.kind === 'stuck') return nothing;
    const details: Content =
      work.kind === 'grouping' ? outlierCard(work) : [wordCards(work), scoreTable(work)];
    return [details, notesCard(scene)];
  },

  figures,
  formulas: ({ scene, settings: values }) => (values.part === 'models' ? formulasOf(scene) : []),
  datasets: ({ own, data }) =>
    own ? [] : [data === 'ames' || data === 'verses' ? data : 'penguins-raw'],
  tableName,
  lesson,
  experiments,
  challenges,
  styles,
} satisfies Lab<Settings, Scene>;
