import type { LogisticRegressionOptions } from 'occam-ml';
import { optionsCode, trainingCode } from '../../src/compute/code.ts';
import type { Moment, TakeAway } from '../../src/compute/run.ts';
import { errorsCode, type Classified } from '../../src/points/classify.ts';
import { featureSteps } from './features.ts';
import type { Settings } from './settings.ts';
import type { Frame } from './training.ts';

function javaScriptFor(
  moment: Moment<Settings, Frame>,
  options: LogisticRegressionOptions,
  marks: Classified,
): TakeAway['javaScript'] {
  const { settings, frame } = moment;
  const steps = featureSteps(settings).map((step) =>
    step === 'scale'
      ? 'new StandardScaler()'
      : `new PolynomialFeatures({ degree: ${settings.degree}, includeBias: false })`,
  );
  const features = (X: string): string => (steps.length > 0 ? `features.transform(${X})` : X);
  const isStart = frame.phase === 'start';
  const training = trainingCode(
    { ...moment, isAtEnd: moment.isAtEnd || isStart },
    {
      estimator: `new LogisticRegression(${optionsCode({ ...options, ...(isStart && { maxIter: 0 }) })})`,
      inputs: `${features('X')}, y`,
      firstStep: 0,
    },
  );
  const predict =
    settings.part === 'classes'
      ? `model.predict(${features('rows')})`
      : `model.predictProba(${features('rows')}).toArray().map(([, h]) => Number(h >= ${settings.threshold}))`;
  const body = [
    ...(steps.length > 0 ? [`const features = makePipeline(${steps.join(', ')}).fit(X);`] : []),
    training,
    `const predict = (rows) => ${predict};`,
    `console.log('Cost J:', model.cost(${features('X')}, y));`,
    errorsCode('js', marks, (X, y) => `accuracyScore(${y}, predict(${X}))`),
  ].join('\n');
  const names = ['LogisticRegression', 'PolynomialFeatures', 'StandardScaler', 'accuracyScore'];
  return { imports: [...names, 'makePipeline'].filter((name) => body.includes(name)), body };
}

function pythonFor(settings: Settings, marks: Classified): TakeAway['python'] {
  const { degree, lambda, part, threshold } = settings;
  const steps = featureSteps(settings).map((step) =>
    step === 'scale' ? 'StandardScaler()' : `PolynomialFeatures(${degree}, include_bias=False)`,
  );
  const C = lambda > 0 ? `1 / ${lambda}` : 'float("inf")';
  const one = `LogisticRegression(C=${C}, solver="newton-cholesky", tol=1e-8)`;
  const hasMany = part === 'classes';
  return {
    imports: [
      'from sklearn.linear_model import LogisticRegression',
      'from sklearn.metrics import accuracy_score',
      ...(hasMany ? ['from sklearn.multiclass import OneVsRestClassifier'] : []),
      'from sklearn.pipeline import make_pipeline',
      ...(steps.length > 0
        ? ['from sklearn.preprocessing import PolynomialFeatures, StandardScaler']
        : []),
    ].join('\n'),
    body: `model = make_pipeline(${[...steps, hasMany ? `OneVsRestClassifier(${one})` : one].join(', ')}).fit(X, y)

def predict(rows):
    return ${hasMany ? 'model.predict(rows)' : `model.predict_proba(rows)[:, 1] >= ${threshold}`}

${errorsCode('py', marks, (X, y) => `accuracy_score(${y}, predict(${X}))`)}`,
  };
}

export function scriptsFor(
  moment: Moment<Settings, Frame>,
  options: LogisticRegressionOptions,
  marks: Classified,
): Pick<TakeAway, 'javaScript' | 'python'> {
  // scikit-learn takes another path down J, so the two agree only at the bottom.
  const { status, model } = moment.frame;
  const isAtMinimum = status === 'converged' && model.warnings.length === 0;
  return {
    javaScript: javaScriptFor(moment, options, marks),
    python: isAtMinimum ? pythonFor(moment.settings, marks) : undefined,
  };
}
