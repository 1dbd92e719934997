import {
  GridSearchCV,
  KMeans,
  MultinomialNB,
  OneHotEncoder,
  SimpleImputer,
  StandardScaler,
  TfidfVectorizer,
  estimators,
  makePipeline,
} from 'occam-ml';

const composites = [
  () => makePipeline(new TfidfVectorizer(), new MultinomialNB()),
  () => makePipeline(new SimpleImputer(), new StandardScaler(), new KMeans({ nClusters: 2 })),
  () =>
    new GridSearchCV(
      makePipeline(new OneHotEncoder(), new MultinomialNB()),
      { multinomialnb__alpha: [1, 9] },
      { cv: 2 },
    ),
];

/** `[name, make(options)]` for each class of the catalogue, and for some that are made of others. */
export const everyEstimator = [
  ...estimators.map((Class) => (options) => new Class(options)),
  ...composites.map((make) => (options) => make().setParams(options ?? {})),
].map((make) => [make().schema.name, make]);
