import { GaussianAnomalyDetector } from 'occam-ml';
import { shuttle } from '../data.js';

export default ['diag', 'full'].map((covariance) => ({
  name: `GaussianAnomalyDetector, ${covariance}, 58,000 × 9`,
  prepare: () => ({ X: shuttle().X, covariance }),
  run: ({ X }) => new GaussianAnomalyDetector({ covariance }).fit(X).scoreSamples(X),
  quality: (scores) => `lowest log p ${scores.reduce((a, b) => Math.min(a, b)).toFixed(2)}`,
  native: 'anomaly.gaussian',
}));
