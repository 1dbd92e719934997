import { fixed, tex } from '../../src/format.ts';
import type { Formula } from '../../src/frame/lab.ts';
import type { Scene } from './compute.ts';
import type { Settings } from './settings.ts';

/** Without thousands separators, which would read as more items. */
const list = (values: readonly number[]): string =>
  `(${values.map((value) => `{${tex(value).replaceAll('{,}', '')}}`).join(String.raw`,\ `)})`;

/** Small enough to write out for up to four features, or a 2 × 2 matrix. */
function parameters({ mean, covariance, example }: Scene, isFull: boolean): Formula[] {
  if (mean.length > (isFull ? 2 : 4)) return [];
  const matrix = covariance.map((row) => row.map((value) => tex(value)).join(' & '));
  const spread = isFull
    ? String.raw`\term{spread}{\Sigma} = \begin{pmatrix}${matrix.join(String.raw` \\ `)}\end{pmatrix}`
    : String.raw`\term{spread}{\sigma^2} = ${list(covariance.map((row, column) => row[column]))}`;
  return [
    {
      title: 'The fitted Gaussian, and the example x',
      lines: [String.raw`\term{mean}{\mu} = ${list(mean)}`, spread, `x = ${list(example.values)}`],
      terms: { mean: 'The training mean', spread: 'The spread about it' },
    },
  ];
}

function density(
  { logPeak, logEpsilon, example: { distance, logP } }: Scene,
  isFull: boolean,
): Formula {
  const sum = isFull
    ? String.raw`(x - \mu)^T \Sigma^{-1} (x - \mu)`
    : String.raw`\sum_j \frac{(x_j - \mu_j)^2}{\sigma_j^2}`;
  const peak = isFull
    ? String.raw`-\tfrac{1}{2}\log\,\lvert 2\pi\Sigma \rvert`
    : String.raw`-\tfrac{1}{2}\sum_j \log 2\pi\sigma_j^2`;
  const isFlagged = logP < logEpsilon;
  return {
    title: isFlagged ? 'x is flagged, since p(x) < ε' : 'x passes, since p(x) ≥ ε',
    lines: [
      String.raw`\term{distance}{d^2} = ${sum} = \term{distance}{${tex(distance)}}`,
      String.raw`\log p(x) = \term{peak}{${peak}} - \tfrac{1}{2}\term{distance}{d^2} = \term{peak}{${tex(logPeak)}} - ${tex(distance / 2)} = ${tex(logP)}`,
      String.raw`${tex(logP)} ${isFlagged ? '<' : String.raw`\ge`} \term{epsilon}{\log \varepsilon} = \term{epsilon}{${tex(logEpsilon)}}`,
    ],
    terms: {
      distance: 'How far x is from μ, for the spread',
      peak: 'The log density at μ',
      epsilon: 'The threshold',
    },
  };
}

function f1Formula({ tallies }: Scene): Formula[] {
  const { caught, anomalies, falseAlarms, f1 } = tallies.validation;
  if (anomalies === 0) return [];
  const hits = String.raw`2 \cdot \term{caught}{${caught}}`;
  return [
    {
      title: 'F1 on the validation rows',
      lines: [
        String.raw`F_1 = \frac{2\,\term{caught}{\mathrm{TP}}}{2\,\term{caught}{\mathrm{TP}} + \term{wrong}{\mathrm{FP} + \mathrm{FN}}} = \frac{${hits}}{${hits} + \term{wrong}{${falseAlarms} + ${anomalies - caught}}} = ${fixed(f1, 3)}`,
      ],
      terms: { caught: 'Anomalies caught', wrong: 'False alarms, and anomalies missed' },
    },
  ];
}

export function formulas({ scene, settings }: { scene: Scene; settings: Settings }): Formula[] {
  const isFull = settings.covariance === 'full';
  return [density(scene, isFull), ...parameters(scene, isFull), ...f1Formula(scene)];
}
