import { optionsCode } from '../../src/compute/code.ts';
import { valuesAt } from '../../src/compute/plan.ts';
import type { Moment, TakeAway } from '../../src/compute/run.ts';
import { bias, type Edit } from './edits.ts';
import type { Settings } from './settings.ts';
import { plainDescent, type Epoch, type Task, type Tuning } from './training.ts';

/** Some edits, and then some epochs with one tuning. */
export interface Stretch {
  edits: Edit[];
  epochs: number;
  tuning: Tuning;
}

/** The run so far, cut wherever the learner changed something. */
export function stretchesOf(
  { step, changes }: Moment<Settings, Epoch>,
  values: Settings,
  edits: readonly Edit[],
  tuningOf: (settings: Settings) => Tuning,
): Stretch[] {
  const cuts = [0, ...changes.map((change) => change.step), ...edits.map(({ epoch }) => epoch)];
  const starts = [...new Set(cuts)].filter((cut) => cut <= step).sort((a, b) => a - b);
  return starts.map((start, index) => ({
    edits: edits.filter(({ epoch }) => epoch === start),
    epochs: (starts[index + 1] ?? step) - start,
    tuning: tuningOf(valuesAt({ values, changes, step }, start) as Settings),
  }));
}

interface Recipe {
  task: Task;
  stretches: Stretch[];
  hasTest: boolean;
  /** What the rows in `train` and `test` are divided by. */
  scale: number;
}

/** Uses the variables `train`, `y`, `test`, `yTest`, `coefs` and `intercepts`. */
export function javaScriptFor({ task, stretches, hasTest, scale }: Recipe): TakeAway['javaScript'] {
  const course = stretches.flatMap(({ edits, epochs, tuning }) => [
    ...edits.map(({ layer, from, to, value }) =>
      from === bias
        ? `model.setIntercept(${layer}, ${to}, ${value});`
        : `model.setWeight(${layer}, ${from}, ${to}, ${value});`,
    ),
    ...(epochs > 0
      ? [`model = trainOn(model, ${optionsCode({ maxIter: epochs, ...tuning })});`]
      : []),
  ]);
  const scaled =
    scale === 1 ? '' : `.map((rows) => rows.map((row) => row.map((x) => x / ${scale})))`;
  return {
    imports: [task.kind],
    body: `const [X, XTest] = [train, test]${scaled};
const options = ${optionsCode({ ...task.shape, ...plainDescent })};
const trainOn = ({ coefs, intercepts }, tuning) =>
  new ${task.kind}({ ...options, ...tuning, coefsInit: coefs, interceptsInit: intercepts }).fit(X, y);

let model = trainOn({ coefs, intercepts }, { maxIter: 0 });
${course.join('\n')}
console.log('Training loss:', model.lossOn(X, y));
${hasTest ? "console.log('Held-out loss:', model.lossOn(XTest, yTest));" : ''}`,
  };
}

/** scikit-learn's networks have no L1 penalty, and do not stop when they diverge. */
export function pythonFor(
  { task: { kind, shape }, stretches, hasTest, scale }: Recipe,
  { status }: Epoch,
): TakeAway['python'] {
  if (status === 'diverged' || stretches.some(({ tuning }) => tuning.l1Alpha > 0)) return undefined;
  const course = stretches.flatMap(({ edits, epochs, tuning }) => [
    ...edits.map(({ layer, from, to, value }) =>
      from === bias
        ? `model.intercepts_[${layer}][${to}] = ${value}`
        : `model.coefs_[${layer}][${from}, ${to}] = ${value}`,
    ),
    ...(epochs > 0
      ? [
          `model.set_params(max_iter=${epochs}, learning_rate_init=${tuning.learningRateInit}, batch_size=${tuning.batchSize}, alpha=${tuning.alpha}).fit(X, y)`,
        ]
      : []),
  ]);
  const [metric, lossOf] =
    kind === 'MLPClassifier'
      ? ['log_loss', 'log_loss(y, model.predict_proba(X), labels=model.classes_)']
      : ['mean_squared_error', 'mean_squared_error(y, model.predict(X)) / 2'];
  const scaled = scale === 1 ? '' : ` / ${scale}`;
  return {
    imports: `import numpy as np\nfrom sklearn.metrics import ${metric}\nfrom sklearn.neural_network import ${kind}`,
    body: `X, XTest = np.array(train, dtype=float)${scaled}, np.array(test, dtype=float)${scaled}
model = ${kind}(hidden_layer_sizes=${JSON.stringify(shape.hiddenLayerSizes)}, activation="${shape.activation}", solver="sgd", momentum=0, shuffle=False, n_iter_no_change=${plainDescent.nIterNoChange}, warm_start=True, max_iter=1).fit(X, y)
model.coefs_ = [np.array(layer, dtype=float) for layer in coefs]
model.intercepts_ = [np.array(layer, dtype=float) for layer in intercepts]
${course.join('\n')}

def loss(X, y):
    return ${lossOf}

print("Training loss:", loss(X, y))
${hasTest ? 'print("Held-out loss:", loss(XTest, yTest))' : ''}`,
  };
}
