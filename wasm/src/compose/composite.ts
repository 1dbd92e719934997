import type { Fitted } from '../engine/fitted.ts';
import { OccamError } from '../errors.ts';
import { Estimator, adopt, state, type AnyEstimator } from '../estimator.ts';
import type { AlgorithmSchema } from '../schema.ts';
import type { Label, NamedTableInput, TableInput } from '../values.ts';
import type { Wire, WireRecord } from '../wire/types.ts';

type Offered =
  | 'predict'
  | 'predictProba'
  | 'predictLogProba'
  | 'decisionFunction'
  | 'transform'
  | 'inverseTransform'
  | 'score'
  | 'scoreSamples'
  | 'selectThreshold'
  | 'kneighbors'
  | 'fitTransform'
  | 'fitPredict';

/** The queries of an inner estimator, as a pipeline or a search offers them. */
export type QueriesOf<Inner> = {
  [Name in keyof Inner & Offered]: Inner[Name] extends (X: never, ...rest: infer Rest) => infer Out
    ? (X: TableInput | NamedTableInput, ...rest: Rest) => Out
    : never;
};

export type InputsOf<Inner> = Inner extends { fit(X: never, ...rest: infer Rest): unknown }
  ? [X: TableInput | NamedTableInput, ...Rest]
  : never;

export function requireEstimator(value: unknown, what: string): asserts value is AnyEstimator {
  if (value instanceof Estimator) return;
  throw new OccamError('bad-option', `${what} must be an estimator, such as new Ridge().`);
}

/** Far beyond any real use. It bounds the work that the name in a damaged file can ask for. */
export const maxParts = 64;

/** One object for each part, so that the module keeps its copy between queries. */
const fittedParts = new WeakMap<object, Fitted>();

/** An estimator like `template` with these options, holding a model that is part of another. */
export function partAsEstimator<Inner extends AnyEstimator>(
  template: Inner,
  options: WireRecord,
  learned?: { options: WireRecord; part: Wire },
): Inner {
  const algorithm = template.schema.name;
  const part = learned?.part as Pick<Fitted, 'fields' | 'warnings' | 'status'> | undefined;
  if (part && !fittedParts.has(part)) {
    fittedParts.set(part, { ...part, algorithm, options: learned!.options });
  }
  const estimator = template.clone();
  estimator[adopt]({ algorithm, options, fitted: part && fittedParts.get(part) });
  return estimator;
}

/** An estimator made of others. It has the methods of its schema, and no others. */
export abstract class Composite<Options extends object, Inputs extends unknown[]> extends Estimator<
  Options,
  Inputs
> {
  protected constructor(schema: AlgorithmSchema, options: WireRecord) {
    super(schema, undefined);
    const parts = schema.name.split(/[(,]/).length;
    if (parts > maxParts) {
      const message = `This would join ${parts} estimators, itself among them. The limit is ${maxParts}.`;
      throw new OccamError('too-large', message);
    }
    this[adopt]({ algorithm: schema.name, options, fitted: undefined });
    const offer = (name: string, value: (...args: unknown[]) => unknown): unknown =>
      Object.defineProperty(this, name, { value, configurable: true, writable: true });
    for (const { name, access } of schema.methods) {
      offer(name, (...args) =>
        access === 'update' ? this.change(name, args) : this.ask(name, args),
      );
      const combined = { transform: 'fitTransform', predict: 'fitPredict' }[name];
      if (!combined || schema.inputs.length > 1) continue;
      offer(combined, (X) => this.fit(...([X] as Inputs)).ask(name, [X]));
    }
  }

  /** The labels, sorted, if the estimator that predicts is a classifier. */
  get classes(): Label[] | undefined {
    return (this.predictor() as { classes?: Label[] }).classes;
  }

  /** How many columns go in. Texts have none. */
  get nFeaturesIn(): number | undefined {
    this.requireFitted();
    return (this.reader() as { nFeaturesIn?: number }).nFeaturesIn;
  }

  /** The parts that take the examples, and that give the answers. */
  protected abstract reader(): AnyEstimator;
  protected abstract predictor(): AnyEstimator;
}

/** An estimator's options as the core takes them. */
export function optionsOf(estimator: AnyEstimator): WireRecord {
  return estimator[state]().options;
}
