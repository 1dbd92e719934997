import { trainInBackground } from './background/pool.ts';
import { engine, isInstantiated, unwrap } from './engine/binding.ts';
import { query, update, type Fitted } from './engine/fitted.ts';
import { init } from './engine/init.ts';
import { Training, train, type Job } from './engine/training.ts';
import { OccamError, show } from './errors.ts';
import { requireRoomInString, writeSaved, type SavedModel, type State } from './saved.ts';
import type { AlgorithmSchema, FunctionSchema } from './schema.ts';
import type { Progress, Status, Warning } from './values.ts';
import { fromWire } from './wire/from-wire.ts';
import { firstRowOf } from './wire/numbers.ts';
import { copyOf, takeBuffers } from './wire/ownership.ts';
import { argumentsToWire, toWire } from './wire/to-wire.ts';
import { isList, isObject, type WireMatrix, type WireRecord } from './wire/types.ts';
import type { TaskOptions } from './worker/task-worker.ts';

/** One step of training, with the model as it then stood. */
export interface Frame<Model> extends Progress {
  model: Model;
}

export type FitAsyncOptions = Pick<TaskOptions<Progress>, 'signal' | 'onProgress'>;

/** An AbortController in place of its signal is an easy slip, and would fail far from here. */
export function checkAsyncOptions({ signal, onProgress }: FitAsyncOptions): FitAsyncOptions {
  const refuse = (rule: string, value: unknown): never => {
    throw new OccamError('bad-option', `${rule}, but is ${show(value)}.`);
  };
  if (signal && signal.aborted === undefined)
    refuse("signal must be a controller's signal", signal);
  if (onProgress && typeof onProgress !== 'function')
    refuse('onProgress must be a function', onProgress);
  return { signal, onProgress };
}

/** Read and replace an estimator's state. Symbols keep them out of the public API. */
export const state = Symbol('state');
export const adopt = Symbol('adopt');

/** These learn only the width, so `fitTransform` fits one row, and transforming checks the others. */
const formulas = ['LogTransformer', 'RootTransformer', 'RatioFeatures'];

export type AnyEstimator = Estimator<object, never>;

/** What every algorithm has. Its subclasses are generated from the C++ declarations. */
export abstract class Estimator<Options extends object, Inputs extends unknown[]> {
  readonly #schema: AlgorithmSchema;
  #options: WireRecord = {};
  #fitted: Fitted | undefined;
  /** The learned values that have been read. They are copies, so changing one harms nothing. */
  #shown = new Map<string, unknown>();
  #stepping: Training | undefined;
  #fitsBegun = 0;
  #fitKept = 0;

  protected constructor(schema: AlgorithmSchema, options: Options | undefined) {
    this.#schema = schema;
    if (options !== undefined) this.setParams(options);
  }

  /** Its options, inputs and methods, as data. */
  get schema(): AlgorithmSchema {
    return this.#schema;
  }

  /** Every option, with its default if it was not given. */
  getParams(): Required<Options> {
    return fromWire(this.#resolve(this.#options)) as Required<Options>;
  }

  /** Changes options for the next fit. Live options also reach the latest run of `steps()`. */
  setParams(changes: Options): this {
    const { name, options: type } = this.#schema;
    const wire = toWire(changes, type, name) ?? {};
    if (!isObject(wire)) throw new OccamError('bad-option', `${name} takes an object of options.`);
    takeBuffers(wire);
    const options = { ...this.#options, ...(wire as WireRecord) };
    this.#options = isInstantiated() ? this.#resolve(options) : options;
    const live = (type.members ?? []).filter((member) => member.live);
    this.#stepping?.retune(Object.fromEntries(live.map((o) => [o.name, this.#options[o.name]])));
    return this;
  }

  /** An unfitted estimator with the same options. */
  clone(): this {
    const twin = this.blank();
    twin.#options = this.#options;
    return twin;
  }

  /** Trains from nothing, forgetting any earlier fit. */
  fit(...inputs: Inputs): this {
    this.#keep(train(this.#job(inputs)), ++this.#fitsBegun);
    return this;
  }

  /** Trains one step at a time. After the last frame, this estimator is fitted too. */
  steps(...inputs: Inputs): Generator<Frame<this>, void> {
    this.#stepping = new Training(this.#job(inputs));
    return this.#frames(this.#stepping, ++this.#fitsBegun);
  }

  /** Trains in a worker. If it fails or is cancelled, any earlier fit stays. */
  async fitAsync(...args: [...Inputs, options?: FitAsyncOptions]): Promise<this> {
    const turn = ++this.#fitsBegun;
    const last = args.slice(this.#schema.inputs.length).findLast(isObject) ?? {};
    const options = checkAsyncOptions(last instanceof AbortSignal ? { signal: last } : last);
    if (!isInstantiated()) await init();
    this.#keep(await this.inBackground(this.#job(args), options), turn);
    return this;
  }

  get isFitted(): boolean {
    return this.#fitted !== undefined;
  }

  /** Why training stopped. */
  get status(): Status {
    return this.requireFitted().status;
  }

  /** What was doubtful about the last fit. */
  get warnings(): Warning[] {
    return this.#fitted?.warnings.map((warning) => ({ ...warning })) ?? [];
  }

  /** Called by `JSON.stringify`. `load` reads the result. */
  toJSON(key?: string): SavedModel {
    // Only JSON.stringify gives a key. The object itself may be of any size.
    if (key !== undefined) requireRoomInString(this[state]());
    return writeSaved({ ...this[state](), options: this.#resolve(this.#options) });
  }

  [state](): State {
    return { algorithm: this.#schema.name, options: this.#options, fitted: this.#fitted };
  }

  [adopt]({ options, fitted }: State): void {
    this.#options = options;
    this.#fitted = fitted;
  }

  /** A new estimator of the same algorithm. */
  protected blank(): this {
    return new (this.constructor as new () => this)();
  }

  protected inBackground(job: Job, options: FitAsyncOptions): Promise<Fitted> {
    return trainInBackground(job, options);
  }

  protected learned(name: string): unknown {
    if (!this.#shown.has(name)) {
      const field = this.#schema.model.members?.find((member) => member.name === name);
      const { fields } = this.requireFitted();
      const value = field ? fromWire(copyOf(fields[name]), field.type) : this.ask(name, []);
      this.#shown.set(name, value);
    }
    return this.#shown.get(name);
  }

  /** How many columns of X a learned value has a place for. Of layers, the first has a row for each. */
  protected widthOf(name: string): number {
    const value: unknown = this.requireFitted().fields[name];
    if (!isList(value)) return (value as WireMatrix).cols;
    return (value[0] as Partial<WireMatrix>).rows ?? value.length;
  }

  protected ask(name: string, args: unknown[]): unknown {
    const { parameters, result } = this.#method(name);
    return fromWire(query(this.requireFitted(), name, argumentsToWire(args, parameters)), result);
  }

  /** Converts X once, for a method that takes it in the same form as `fit`. */
  protected fitThenAsk(name: string, X: unknown): unknown {
    const job = this.#job([X]);
    const isFormula = formulas.includes(job.algorithm);
    const fitted = train(isFormula ? { ...job, inputs: job.inputs.map(firstRowOf) } : job);
    const answer = query(fitted, name, job.inputs);
    this.#keep(fitted, ++this.#fitsBegun);
    return fromWire(answer, this.#method(name).result);
  }

  protected change(name: string, args: unknown[]): unknown {
    // scikit-learn's third argument lists the classes, which are not needed here.
    if (name === 'partialFit' && isList(args[2])) return this.change(name, args.slice(0, 2));
    if (name === 'partialFit' && !this.#fitted) return this.fit(...(args as Inputs));
    const { parameters, result } = this.#method(name);
    const { answer, updated } = update(
      this.requireFitted(),
      name,
      argumentsToWire(args, parameters),
    );
    this.#keep(updated, this.#fitKept);
    return result.kind === 'null' ? this : fromWire(answer, result);
  }

  *#frames(training: Training, turn: number): Generator<Frame<this>, void> {
    try {
      while (training.isRunning) {
        const progress = training.advance(0);
        const model = this.clone();
        model.#fitted = training.snapshot();
        if (progress.status !== 'running') {
          this.#keep(model.#fitted, turn);
          this.#release(training);
        }
        yield { ...progress, model };
      }
    } finally {
      this.#release(training);
    }
  }

  #release(training: Training): void {
    training.stop();
    if (this.#stepping === training) this.#stepping = undefined;
  }

  /** Of fits that overlap, the one begun last is kept, whichever ends last. */
  #keep(fitted: Fitted, turn: number): void {
    if (turn < this.#fitKept) return;
    this.#fitKept = turn;
    this.#fitted = fitted;
    this.#shown.clear();
  }

  #job(inputs: readonly unknown[]): Job {
    const { name: algorithm, inputs: parameters } = this.#schema;
    const options = this.#resolve(this.#options);
    return { algorithm, options, inputs: argumentsToWire(inputs, parameters) };
  }

  #resolve(options: WireRecord): WireRecord {
    return unwrap(engine().binding.resolveOptions(this.#schema.name, options));
  }

  #method(name: string): FunctionSchema {
    return this.#schema.methods.find((method) => method.name === name)!;
  }

  protected requireFitted(): Fitted {
    if (this.#fitted) return this.#fitted;
    throw new OccamError('not-fitted', `This ${this.#schema.name} is not fitted. Call fit first.`);
  }
}
