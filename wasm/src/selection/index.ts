export type { ParamGrid, Scoring, ValidationOptions } from './arguments.ts';
export * from './grid-search.ts';
export * from './importance.ts';
export * from './split.ts';
export * from './validation.ts';
