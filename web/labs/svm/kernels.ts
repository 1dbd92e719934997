import type { SVCOptions } from 'occam-ml';
import type { Pair } from '../../src/plot/types.ts';
import type { Settings } from './settings.ts';

/** The library gives only f, the whole sum. These take it apart, to show each landmark's share. */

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

export function dot(a: Pair, b: Pair): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function squaredDistance(a: Pair, b: Pair): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
}

export function pointKernel({ kernel, sigma, degree }: Settings, a: Pair, b: Pair): number {
  if (kernel === 'rbf') return Math.exp(-squaredDistance(a, b) / (2 * sigma * sigma));
  return kernel === 'poly' ? (dot(a, b) / polynomialDivisor + 1) ** degree : dot(a, b);
}

export function substringsOf(text: string, length: number): string[] {
  const letters = Array.from(text);
  return letters.slice(length - 1).map((_, start) => letters.slice(start, start + length).join(''));
}

/** The pairs of equal substrings, one from each text. */
function matches(a: string, b: string, length: number): number {
  const others = substringsOf(b, length);
  return substringsOf(a, length).flatMap((part) => others.filter((other) => other === part)).length;
}

export interface StringLikeness {
  /** For each length that both texts reach: their matches, and each one's matches with itself. */
  lengths: { shared: number; own: Pair }[];
  /** How many lengths each text reaches. */
  reach: Pair;
  kernel: number;
}

export function stringKernel(a: string, b: string, longest: number): StringLikeness {
  const [ofA, ofB] = [a, b].map((text) => Math.min(longest, Array.from(text).length));
  const lengths = Array.from({ length: Math.min(ofA, ofB) }, (_, index) => ({
    shared: matches(a, b, index + 1),
    own: [matches(a, a, index + 1), matches(b, b, index + 1)] as const,
  }));
  const sum = lengths.reduce(
    (all, { shared, own }) => all + shared / Math.sqrt(own[0] * own[1]),
    0,
  );
  return { lengths, reach: [ofA, ofB], kernel: sum / Math.sqrt(ofA * ofB) };
}
