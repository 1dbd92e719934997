export * from '../generated/catalogue.ts';
export { setWorkerCount } from './background/pool.ts';
export { heapBytes, init, type InitOptions } from './engine/init.ts';
export { OccamError, type ErrorCode } from './errors.ts';
export { Estimator, type AnyEstimator, type FitAsyncOptions, type Frame } from './estimator.ts';
export { load } from './load.ts';
export type { SavedModel } from './saved.ts';
export type * from './schema.ts';
export * from './values.ts';
