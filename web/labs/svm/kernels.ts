import type { SVCOptions } from 'occam-ml';
import type { Settings } from './settings.ts';

/** Keeps the powers of x·l moderate over the plot. */
export const polynomialDivisor = 4;

export function optionsOf({
  part,
  kernel,
  C,
  sigma,
  degree,
  substringLength,
}: Settings): SVCOptions {
  if (part === 'strings') return { kernel: 'string', C, substringLength };
  if (kernel === 'poly') return { kernel, C, degree, gamma: 1 / polynomialDivisor, coef0: 1 };
  return kernel === 'rbf' ? { kernel, C, gamma: 1 / (2 * sigma * sigma) } : { kernel, C };
}
