import { tex, texAdded } from '../../src/format.ts';
import type { Formula, Result } from '../../src/frame/lab.ts';
import type { Fan, Folds, Scene, Studies } from './compute.ts';
import { rescalingOf, type Settings } from './settings.ts';

type Shown = Result<Settings, Scene, Studies>;

function polynomial({ scene: { theta }, settings }: Shown): Formula {
  const { degree } = settings;
  const rescaling = rescalingOf(settings);
  const x = rescaling ? 'u' : 'x';
  const term = (j: number): string =>
    String.raw`${texAdded(theta[j])}\,${x}${j > 1 ? `^{${j}}` : ''}`;
  const terms = [term(1), degree > 2 ? String.raw`+ \cdots` : '', degree > 1 ? term(degree) : ''];
  return {
    title: 'The polynomial',
    lines: [
      String.raw`\term{curve}{h(x)} = \sum_{j=0}^{${degree}} \theta_j ${x}^j = ${tex(theta[0])} ${terms.join(' ')}`,
      ...(rescaling
        ? [
            `u = (x ${rescaling.middle < 0 ? '+' : '-'} ${Math.abs(rescaling.middle)}) / ${rescaling.half}`,
          ]
        : []),
    ],
    terms: { curve: 'The fitted curve' },
  };
}

function cost({ scene, settings: { penalty, lambda } }: Shown): Formula {
  const { theta, trainCount: m, trainError } = scene;
  const squares = m * trainError;
  const sum = String.raw`\term{errors}{\textstyle\sum (h(x) - y)^2}`;
  const summed = String.raw`\term{errors}{${tex(squares, 4)}}`;
  const size = theta
    .slice(1)
    .reduce((total, value) => total + (penalty === 'l1' ? Math.abs(value) : value * value), 0);
  const charge = String.raw`\term{penalty}{${tex(lambda, 2)} \times ${tex(size, 4)}}`;
  const costs = {
    none: String.raw`J = \frac{${sum}}{2m} = \frac{${summed}}{${2 * m}} = ${tex(trainError / 2)}`,
    l2: String.raw`J = \frac{${sum} + \term{penalty}{\textstyle\lambda \sum \theta_j^2}}{2m} = \frac{${summed} + ${charge}}{${2 * m}} = ${tex((squares + lambda * size) / (2 * m))}`,
    l1: String.raw`J = \frac{${sum}}{2m} + \term{penalty}{\textstyle\lambda \sum |\theta_j|} = \frac{${summed}}{${2 * m}} + ${charge} = ${tex(trainError / 2 + lambda * size)}`,
  };
  return {
    title: 'The cost that it minimises, and its error',
    lines: [
      costs[penalty],
      String.raw`\text{error} = \frac{${sum}}{m} = \frac{${summed}}{${m}} = ${tex(trainError)}`,
    ],
    terms: {
      errors: 'The squared misses on training points',
      ...(penalty !== 'none' && { penalty: 'The penalty, on every θ but θ₀' }),
    },
  };
}

function validation({ errors, mean, standardError }: Folds, { studies }: Shown): Formula[] {
  const k = errors.length;
  const razor = studies.validation?.razor;
  const worked = razor
    ? String.raw` = ${tex(razor.best.mean)} + ${tex(razor.best.standardError)} = \term{limit}{${tex(razor.limit)}}`
    : '';
  return [
    {
      title: 'The validation error, and its standard error',
      lines: [
        String.raw`\text{CV} = \frac{1}{k}\term{folds}{\sum_{f=1}^{k} e_f} = \frac{\term{folds}{${tex(k * mean, 4)}}}{${k}} = ${tex(mean)}`,
        String.raw`\text{SE} = \frac{\text{sd}(e_f)}{\sqrt{k}} = \frac{${tex(standardError * Math.sqrt(k), 4)}}{\sqrt{${k}}} = ${tex(standardError)}`,
      ],
      terms: { folds: 'The error on each left-out fold' },
    },
    {
      title: 'The razor takes the lowest degree under this limit',
      lines: [String.raw`\term{limit}{\text{CV}_\text{best} + \text{SE}_\text{best}}${worked}`],
      terms: { limit: 'As good as the best, within noise' },
    },
  ];
}

function decomposition({ biasSquared, variance, noise }: Fan): Formula {
  const spread = String.raw`\term{variance}{\text{variance}}`;
  const spreadTerm = { variance: 'How the fits scatter about their mean' };
  if (Number.isNaN(biasSquared)) {
    return {
      title: 'With no true curve, only the variance can be measured',
      lines: [String.raw`${spread} = \text{mean of } (h - \bar h)^2 = ${tex(variance)}`],
      terms: spreadTerm,
    };
  }
  return {
    title: 'The error to expect on a new y, at the same x',
    lines: [
      String.raw`\term{bias}{\text{bias}^2} + ${spread} + \term{noise}{\text{noise}} \allowbreak = \term{bias}{${tex(biasSquared, 2)}} + \term{variance}{${tex(variance, 2)}} + \term{noise}{${tex(noise, 2)}} = ${tex(biasSquared + variance + noise, 2)}`,
    ],
    terms: {
      bias: 'How far the mean fit is from the truth',
      ...spreadTerm,
      noise: 'What no model can predict',
    },
  };
}

export function formulas(result: Shown): Formula[] {
  const { scene } = result;
  if (scene.part === 'folds') return validation(scene, result);
  return scene.part === 'fan' ? [decomposition(scene)] : [polynomial(result), cost(result)];
}
