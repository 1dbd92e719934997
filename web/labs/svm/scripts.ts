import type { Frame, SVC } from 'occam-ml';
import { optionsCode, trainingCode } from '../../src/compute/code.ts';
import type { Moment, TakeAway } from '../../src/compute/run.ts';
import { errorsCode } from '../../src/points/classify.ts';
import { optionsOf } from './kernels.ts';
import type { Settings } from './settings.ts';

export function scriptsFor(
  moment: Moment<Settings, Frame<SVC>>,
  errors: { testError: number },
  isScaled: boolean,
): Pick<TakeAway, 'javaScript' | 'python'> {
  const options = optionsOf(moment.settings);
  const scaled = (X: string): string => (isScaled ? `scaler.transform(${X})` : X);
  const accuracy = (X: string, y: string): string => `model.score(${scaled(X)}, ${y})`;
  const javaScript = [
    ...(isScaled ? ['const scaler = new StandardScaler().fit(X);'] : []),
    trainingCode(moment, {
      estimator: `new SVC(${optionsCode(options)})`,
      inputs: `${scaled('X')}, y`,
    }),
    `console.log('Support vectors:', model.support.length);`,
    errorsCode('js', errors, accuracy),
  ];
  const keywords = Object.entries(options).map(
    ([name, value]) => `${name}=${JSON.stringify(value)}`,
  );
  const python = [
    ...(isScaled ? ['scaler = StandardScaler().fit(X)'] : []),
    `model = SVC(${keywords.join(', ')}).fit(${scaled('X')}, y)`,
    'print("Support vectors:", len(model.support_))',
    errorsCode('py', errors, accuracy),
  ];
  const imports = [
    ...(isScaled ? ['from sklearn.preprocessing import StandardScaler'] : []),
    'from sklearn.svm import SVC',
  ];
  // scikit-learn has no string kernel, and shows no half-trained model.
  const hasPython = options.kernel !== 'string' && moment.frame.status === 'converged';
  return {
    javaScript: {
      imports: isScaled ? ['SVC', 'StandardScaler'] : ['SVC'],
      body: javaScript.join('\n'),
    },
    python: hasPython ? { imports: imports.join('\n'), body: python.join('\n') } : undefined,
  };
}
