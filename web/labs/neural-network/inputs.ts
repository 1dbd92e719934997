/** The features that a network can be given, and the data sets that it can be given them for. */

// Browsers differ in the last bit of a sine, and training would magnify that.
const sine = (angle: number): number => Math.round(1e6 * Math.sin(angle)) / 1e6;

export const features: { name: string; of: (x: number, y: number) => number }[] = [
  { name: 'x₁', of: (x) => x },
  { name: 'x₂', of: (_, y) => y },
  { name: 'x₁²', of: (x) => x * x },
  { name: 'x₂²', of: (_, y) => y * y },
  { name: 'x₁x₂', of: (x, y) => x * y },
  { name: 'sin x₁', of: (x) => sine(x) },
  { name: 'sin x₂', of: (_, y) => sine(y) },
];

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
