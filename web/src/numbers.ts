/** Small arithmetic that both halves of a lab use. */

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

export function meanOf(values: Iterable<number> & { length: number }): number {
  return sumOf(values) / values.length;
}

/** How far the mean of these may be from that of many more. */
export function standardErrorOf(values: number[]): number {
  const mean = meanOf(values);
  const variance = meanOf(values.map((value) => (value - mean) * (value - mean)));
  return Math.sqrt(variance / (values.length - 1));
}

/** From x₀, y₀, x₁, y₁… */
export function pairsOf(flat: ArrayLike<number>): (readonly [number, number])[] {
  return Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], flat[2 * i + 1]]);
}
