import {
  averagePrecisionScore,
  precisionRecallCurve,
  precisionScore,
  recallScore,
  rocAucScore,
  rocCurve,
} from 'occam-ml';

/** A curve's corners, from the highest threshold to the lowest. */
export interface Curve {
  x: number[];
  y: number[];
  thresholds: number[];
  area: number;
}

export interface Ranking {
  /** NaN if nothing is predicted positive. */
  precision: number;
  recall: number;
  roc: Curve;
  precisionRecall: Curve;
}

/** Undefined unless both classes are present, since no curve can then be drawn. */
export function rankingOf(y: number[], h: number[], predicted: number[]): Ranking | undefined {
  if (new Set(y).size < 2) return undefined;
  const roc = rocCurve(y, h, { dropIntermediate: false });
  const { precision, recall, thresholds } = precisionRecallCurve(y, h);
  return {
    precision: predicted.includes(1) ? precisionScore(y, predicted) : NaN,
    recall: recallScore(y, predicted),
    roc: {
      x: [...roc.fpr],
      y: [...roc.tpr],
      thresholds: [...roc.thresholds],
      area: rocAucScore(y, h),
    },
    precisionRecall: {
      x: [...recall].reverse(),
      y: [...precision].reverse(),
      thresholds: [...thresholds, Infinity].reverse(),
      area: averagePrecisionScore(y, h),
    },
  };
}
