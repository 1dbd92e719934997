import { plain, tex, texAdded, texFactor } from '../../src/format.ts';
import type { Formula } from '../../src/frame/lab.ts';
import { dot, placeOf, scaled, squaredDistance } from './geometry.ts';
import { polynomialDivisor } from './kernels.ts';
import { costOf } from './margin.ts';
import type { PointScene } from './separate-points.ts';
import { probePlace } from './settings.ts';
import type { StringScene } from './sort-strings.ts';
import { pullsOf, type LabResult } from './view.ts';

const { raw } = String;
const exact = (value: number): string => plain(value).replace(',', '{,}');

function cost({ scene, settings: { C } }: LabResult): Formula {
  return {
    title: 'The cost',
    lines: [
      raw`J = C \term{hinge}{\sum \max(0, 1 - y f(x))} + \tfrac{1}{2} \term{margin}{\lVert w \rVert^2} = ${exact(C)} \cdot \term{hinge}{${tex(scene.hinge, 4)}} + \tfrac{1}{2} \cdot \term{margin}{${tex(scene.squaredNorm, 4)}} = ${tex(costOf(scene, C))}`,
    ],
    terms: {
      hinge: 'Violations of the margin',
      margin: 'The narrower the margin, the larger this',
    },
  };
}

const unitsOf = ({ scale }: PointScene): string =>
  scale.some((each) => each !== 1) ? ', in standardised units' : '';

function linearScore({ scene, settings }: LabResult<PointScene>): Formula {
  const [w, x] = [scene.w!, scaled(scene, probePlace(settings))];
  const norm = Math.sqrt(scene.squaredNorm);
  return {
    title: `The score of x, and the margin${unitsOf(scene)}`,
    lines: [
      raw`\term{score}{f(x)} = w \cdot x + b = {\small ${tex(w[0])} \cdot ${texFactor(x[0])} ${texAdded(w[1])} \cdot ${texFactor(x[1])} ${texAdded(scene.intercept)}} = ${tex(scene.probeScore)}`,
      raw`\term{margin}{\text{width}} = \frac{2}{\lVert w \rVert} = \frac{2}{${tex(norm)}} = ${tex(2 / norm)}`,
    ],
    terms: { score: 'The score of x, which you can drag', margin: 'From f = −1 to f = 1' },
  };
}

/** f as one landmark's part, all the others' and the intercept. */
function sumLine({ scene }: LabResult, weight: number, kernel: number): string {
  const others = scene.probeScore - scene.intercept - weight * kernel;
  return raw`\term{score}{f(x)} = \term{landmarks}{\sum \alpha_i y_i K(x, \ell_i)} + b = {\small \term{bump}{${tex(weight)} \cdot ${texFactor(kernel)}} ${others < 0 ? '-' : '+'} \term{landmarks}{${tex(Math.abs(others))}} ${texAdded(scene.intercept)}} = ${tex(scene.probeScore)}`;
}

function kernelScore(result: LabResult<PointScene>): Formula {
  const { scene, settings } = result;
  const { picked } = scene;
  const [x, l] = [probePlace(settings), placeOf(scene, picked)].map((at) => scaled(scene, at));
  const { kernel } = picked;
  const working =
    settings.kernel === 'rbf'
      ? raw`\exp \frac{-\lVert x - \ell \rVert^2}{2\sigma^2} = \exp \frac{-${tex(squaredDistance(x, l))}}{2 \cdot ${exact(settings.sigma)}^2}`
      : raw`(x \cdot \ell / ${polynomialDivisor} + 1)^d = (${tex(dot(x, l))} / ${polynomialDivisor} + 1)^${settings.degree}`;
  return {
    title: `The score of x${unitsOf(scene)}`,
    lines: [
      raw`\term{bump}{K(x, \ell)} = ${working} = ${tex(kernel)}`,
      sumLine(result, picked.weight, kernel),
    ],
    terms: {
      bump: 'The picked landmark ℓ',
      landmarks: 'The other landmarks',
      score: 'The score of x, which you can drag',
    },
  };
}

function stringScore(result: LabResult<StringScene>): Formula {
  const [{ text, weight, kernel, lengths, reach }] = pullsOf(result, 1);
  const cosines = lengths.map(({ shared, own }, index) => ({
    line: raw`k_${index + 1} = ${shared} / \sqrt{${own[0]} \cdot ${own[1]}}`,
    value: shared / Math.sqrt(own[0] * own[1]),
  }));
  const total = cosines.reduce((sum, { value }) => sum + value, 0);
  const divisor = reach[0] === reach[1] ? reach[0] : raw`\sqrt{${reach[0]} \cdot ${reach[1]}}`;
  return {
    title: `The score of your string x, with “${text}” as ℓ`,
    lines: [
      raw`k_n = \frac{\text{matches of } n \text{ letters}}{\sqrt{\text{those within } x \cdot \text{those within } \ell}}`,
      ...cosines.map(({ line, value }) => `${line} = ${tex(value)}`),
      raw`\term{bump}{K(x, \ell)} = \frac{\sum k_n}{${divisor}} = \frac{${tex(total)}}{${divisor}} = ${tex(kernel)}`,
      sumLine(result, weight, kernel),
    ],
    terms: {
      bump: 'The landmark most like x',
      landmarks: 'The other landmarks',
      score: 'Your string',
    },
  };
}

export function formulas(result: LabResult): Formula[] {
  const { scene } = result;
  if (scene.part === 'strings') return [stringScore({ ...result, scene }), cost(result)];
  return [(scene.w ? linearScore : kernelScore)({ ...result, scene }), cost(result)];
}
