import { PolynomialFeatures, StandardScaler, makePipeline } from 'occam-ml';
import { isScaled, type Settings } from './settings.ts';

export type FeatureStep = 'scale' | 'powers';

/** Scaling first centres the powers on the data, and scaling again evens them out. */
export function featureSteps(settings: Settings): FeatureStep[] {
  if (settings.degree > 1) return ['scale', 'powers', 'scale'];
  return isScaled(settings) ? ['scale'] : [];
}

export type Transform = StandardScaler['transform'];

/** Fitted to the training rows alone. */
export function fitFeatures(settings: Settings, X: number[][]): Transform {
  const { degree } = settings;
  const steps = featureSteps(settings).map((step) =>
    step === 'scale'
      ? new StandardScaler()
      : new PolynomialFeatures({ degree, includeBias: false }),
  );
  const last = steps.pop() ?? new StandardScaler({ withMean: false, withStd: false });
  const pipeline = makePipeline(...steps, last as StandardScaler).fit(X);
  return (rows) => pipeline.transform(rows);
}

export function featureCount(degree: number): number {
  return (degree * (degree + 3)) / 2;
}
