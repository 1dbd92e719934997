import type { Frame, SVC } from 'occam-ml';

/** What a scene says of an SVM, whatever its examples are. */

export interface Example {
  label: number;
  isTest: boolean;
}

export interface Landmark {
  /** Its place among all the examples. */
  index: number;
  /** αy. */
  weight: number;
}

export interface Margin {
  /** f at each example. */
  scores: number[];
  /** The support vectors, heaviest first. */
  landmarks: Landmark[];
  intercept: number;
  /** Σ max(0, 1 − y f(x)) over the training examples. */
  hinge: number;
  /** ‖w‖². */
  squaredNorm: number;
  iterations: number;
}

export function signOf({ label }: Example): number {
  return 2 * label - 1;
}

export function hingeOf(example: Example, score: number): number {
  return example.isTest ? 0 : Math.max(0, 1 - signOf(example) * score);
}

export function marginOf(
  { model, metrics }: Frame<SVC>,
  examples: readonly Example[],
  scores: number[],
): Margin {
  const training = [...examples.keys()].filter((index) => !examples[index].isTest);
  const [intercept] = model.intercept;
  const landmarks = Array.from(model.support, (row, place) => ({
    index: training[row],
    weight: model.dualCoef.data[place],
  })).sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  // w is the landmarks' weighted sum, so w·w is the weighted sum of their w·x.
  const squaredNorm = landmarks.reduce(
    (sum, { index, weight }) => sum + weight * (scores[index] - intercept),
    0,
  );
  return {
    scores,
    landmarks,
    intercept,
    hinge: examples.reduce((sum, example, index) => sum + hingeOf(example, scores[index]), 0),
    squaredNorm: Math.max(0, squaredNorm),
    iterations: metrics['iterations'],
  };
}

export function costOf({ hinge, squaredNorm }: Margin, C: number): number {
  return C * hinge + squaredNorm / 2;
}
