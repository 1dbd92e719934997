import type { Warning } from 'occam-ml';

/** The library's warnings speak of its classes and options. A learner has sliders and symbols. */
const forLearners: Record<string, string> = {
  diverged:
    'The run diverged: each step overshot by more than the last, and the cost grew. The last finite model is shown. Lower the learning rate α.',
  separable:
    'A boundary separates the classes exactly, so with no penalty θ could grow for ever. Raise λ.',
  'rank-deficient':
    'The examples cannot settle every θ: many fits are equally good, and the smallest is shown. Add examples, use fewer features, or add a penalty.',
  'singular-covariance':
    'Σ is singular: a feature is constant or follows from the others, or there are too few examples. Anything off the flat that holds them counts as an anomaly.',
  'too-few-points': 'There are fewer distinct points than clusters. Lower k, or add points.',
};

export function wordsFor({ code, message }: Warning): string {
  return forLearners[code] ?? message;
}
