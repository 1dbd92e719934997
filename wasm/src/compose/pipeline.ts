import { OccamError, show } from '../errors.ts';
import { state, type AnyEstimator } from '../estimator.ts';
import { inputNames } from '../feature-names.ts';
import type { AlgorithmSchema, FunctionSchema } from '../schema.ts';
import type { WireRecord } from '../wire/types.ts';
import { Composite, optionsOf, partAsEstimator, requireEstimator } from './composite.ts';
import type { InputsOf, QueriesOf } from './composite.ts';

/** A step that may name its columns, or hold one that does. */
interface Naming {
  bestEstimator?: Naming;
  getFeatureNamesOut?(inputFeatures: string[]): string[];
}

function hasMethod({ methods }: AlgorithmSchema, name: string): boolean {
  return methods.some((method) => method.name === name);
}

function classOf({ name }: AlgorithmSchema): string {
  return name.split('(')[0];
}

/** As in scikit-learn, a class that comes twice is numbered: pca-1, pca-2. */
function nameSteps(schemas: AlgorithmSchema[]): string[] {
  const names = schemas.map((schema) => classOf(schema).toLowerCase());
  const count = (name: string, end?: number): number =>
    names.slice(0, end).filter((other) => other === name).length;
  return names.map((name, i) => (count(name) > 1 ? `${name}-${count(name, i + 1)}` : name));
}

/** What compose/pipeline.cpp declares, worked out here so that it is known before `init()`. */
function pipelineSchema(schemas: AlgorithmSchema[], names: string[]): AlgorithmSchema {
  const [examples, last] = [schemas[0].inputs[0], schemas.at(-1)!];
  const offered = (method: FunctionSchema): FunctionSchema[] => {
    if (method.name === 'inverseTransform') {
      const isInvertible = schemas.every((schema) => hasMethod(schema, method.name));
      return isInvertible ? [method] : [];
    }
    const [first, ...rest] = method.parameters;
    const takesExamples = first?.name.startsWith(last.inputs[0].name);
    return takesExamples ? [{ ...method, parameters: [examples, ...rest] }] : [];
  };
  const options = schemas.flatMap(({ options: { members = [] } }, index) =>
    members.map((option) => ({
      ...option,
      name: `${names[index]}__${option.name}`,
      live: option.live && index === schemas.length - 1,
    })),
  );
  return {
    name: `Pipeline(${schemas.map(({ name }) => name).join()})`,
    role: last.role,
    options: { kind: 'options', members: options },
    model: { kind: 'record', members: names.map((name) => ({ name, type: { kind: 'any' } })) },
    inputs: [examples, ...last.inputs.slice(1)],
    methods: last.methods.flatMap(offered),
  };
}

function checkSteps(steps: readonly unknown[]): void {
  if (steps.length === 0) throw new OccamError('bad-option', 'A pipeline needs at least one step.');
  steps.forEach((step, index) => {
    if (Array.isArray(step)) {
      const message = 'Give the steps alone, without names. Each is named after its class.';
      throw new OccamError('bad-option', message);
    }
    requireEstimator(step, `Step ${index} of the pipeline`);
    if (index === steps.length - 1 || hasMethod(step.schema, 'transform')) return;
    const message = `Step ${index} of the pipeline is ${classOf(step.schema)}, which has no transform. Only the last step may lack one.`;
    throw new OccamError('bad-option', message);
  });
}

/** Spells `Ridge__alpha` and `ridge.alpha` as `ridge__alpha`. Other names stay as they are. */
export function optionName({ options: { members = [] } }: AlgorithmSchema, given: string): string {
  const spelled = given.replace(
    /^([\w-]+?)(?:__|\.)/,
    (_, step: string) => `${step.toLowerCase()}__`,
  );
  return members.some(({ name }) => name === spelled) ? spelled : given;
}

function optionsOfStep(all: WireRecord, step: string): WireRecord {
  const own = Object.entries(all).filter(([name]) => name.startsWith(`${step}__`));
  return Object.fromEntries(own.map(([name, value]) => [name.slice(step.length + 2), value]));
}

/** Transformers, then any estimator, fitted and used as one. See `makePipeline`. */
export class Pipeline<Last extends AnyEstimator = AnyEstimator> extends Composite<
  Record<string, unknown>,
  InputsOf<Last>
> {
  readonly #templates: AnyEstimator[];
  readonly #names: string[];

  constructor(steps: readonly [...AnyEstimator[], Last]) {
    checkSteps(Array.isArray(steps) ? steps : [steps]);
    const schemas = steps.map(({ schema }) => schema);
    const names = nameSteps(schemas);
    const options = steps.flatMap((step, index) =>
      Object.entries(optionsOf(step)).map(([name, value]) => [`${names[index]}__${name}`, value]),
    );
    super(pipelineSchema(schemas, names), Object.fromEntries(options) as WireRecord);
    this.#templates = steps.map((step) => step.clone());
    this.#names = names;
  }

  /** Takes names such as `ridge__alpha`, `Ridge__alpha` or `ridge.alpha`. */
  override setParams(changes: Record<string, unknown>): this {
    if (typeof changes !== 'object' || changes === null) return super.setParams(changes);
    const named = Object.entries(changes).map(([key, value]) => [
      optionName(this.schema, key),
      value,
    ]);
    return super.setParams(Object.fromEntries(named) as Record<string, unknown>);
  }

  /** A copy of each step, fitted if the pipeline is, under its class's name in lower case. */
  get namedSteps(): Record<string, AnyEstimator> {
    return Object.fromEntries(this.#names.map((name, index) => [name, this.getStep(index)]));
  }

  /** A copy of one step, by its name in any case or by its place. The last is -1. */
  getStep(which: -1): Last;
  getStep<Step extends AnyEstimator = AnyEstimator>(which: number | string): Step;
  getStep(which: number | string): AnyEstimator {
    const name = typeof which === 'number' ? this.#names.at(which) : String(which).toLowerCase();
    const template = name && this.#templates[this.#names.indexOf(name)];
    if (!template) {
      const message = `The pipeline has no step ${show(which)}. It has ${this.#names.join(', ')}.`;
      throw new OccamError('bad-input', message);
    }
    const { options, fitted } = this[state]();
    const learned = fitted && {
      options: optionsOfStep(fitted.options, name),
      part: fitted.fields[name],
    };
    return partAsEstimator(template, optionsOfStep(options, name), learned);
  }

  /** A name for each column that the last transformer gives: those of a final model's `coef`. */
  getFeatureNamesOut(inputFeatures?: readonly string[] | null): string[] {
    const count = this.nFeaturesIn;
    let names = count === undefined ? [] : inputNames(inputFeatures, count);
    for (const step of Object.values(this.namedSteps)) {
      const named = (step as Naming).bestEstimator ?? (step as Naming);
      names = named.getFeatureNamesOut?.(names) ?? names;
    }
    return names;
  }

  protected override reader(): AnyEstimator {
    return this.getStep(0);
  }

  protected override predictor(): AnyEstimator {
    return this.getStep(-1);
  }

  protected override blank(): this {
    return new (this.constructor as typeof Pipeline)(this.#templates as never) as never;
  }
}

/** Chains transformers and a last estimator. It copies their options, and never changes them. */
export function makePipeline<Last extends AnyEstimator>(
  ...steps: [...AnyEstimator[], Last]
): Pipeline<Last> & QueriesOf<Last> {
  return new Pipeline(steps) as never;
}
