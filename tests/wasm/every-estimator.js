import { MultinomialNB, TfidfVectorizer, estimators, makePipeline } from 'occam-ml';

const composites = [() => makePipeline(new TfidfVectorizer(), new MultinomialNB())];

/** `[name, make(options)]` for each class of the catalogue, and for some that are made of others. */
export const everyEstimator = [
  ...estimators.map((Class) => (options) => new Class(options)),
  ...composites.map((make) => (options) => make().setParams(options ?? {})),
].map((make) => [make().schema.name, make]);
