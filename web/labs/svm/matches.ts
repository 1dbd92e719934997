import type { Pair } from '../../src/plot/types.ts';

/** What two strings have in common, to mark their letters and to write out a formula's working. */

export function substringsOf(text: string, length: number): string[] {
  const letters = Array.from(text);
  return letters.slice(length - 1).map((_, start) => letters.slice(start, start + length).join(''));
}

/** The pairs of equal substrings, one from each text. */
function matches(a: string, b: string, length: number): number {
  const others = substringsOf(b, length);
  return substringsOf(a, length).flatMap((part) => others.filter((other) => other === part)).length;
}

export interface Matches {
  /** For each length that both texts reach: their matches, and each one's matches with itself. */
  lengths: { shared: number; own: Pair }[];
  /** How many lengths each text reaches. */
  reach: Pair;
}

export function matchesOf(a: string, b: string, longest: number): Matches {
  const [ofA, ofB] = [a, b].map((text) => Math.min(longest, Array.from(text).length));
  const lengths = Array.from({ length: Math.min(ofA, ofB) }, (_, index) => ({
    shared: matches(a, b, index + 1),
    own: [matches(a, a, index + 1), matches(b, b, index + 1)] as const,
  }));
  return { lengths, reach: [ofA, ofB] };
}
