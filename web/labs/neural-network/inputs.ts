/** The features that a network can be given, and the data sets that it can be given them for. */

/** The columns of the library's `planeFeatures`. */
export const featureNames = ['x₁', 'x₂', 'x₁²', 'x₂²', 'x₁x₂', 'sin x₁', 'sin x₂'];
export const firstSine = featureNames.indexOf('sin x₁');

export const dataTitles = {
  circles: 'Circles (simulated)',
  xor: 'XOR (simulated)',
  blobs: 'Two blobs (simulated)',
  spirals: 'Spirals (simulated)',
  slope: 'A plane (simulated)',
  hills: 'Six bumps (simulated)',
};

export type DataName = keyof typeof dataTitles;

/** These ask for a number, and the others for a class. */
export function isSurface(data: DataName): data is 'slope' | 'hills' {
  return data === 'slope' || data === 'hills';
}

/** On a surface a label may be a fraction. The two brushes, 0 and 1, paint heights of −1 and 1. */
export function heightOf(label: number): number {
  return 2 * label - 1;
}
