// The headline table's shapes on generated data, and the applications on their workloads' data.
import * as occam from 'occam-ml';
import { messages, overlapping, ratings, toRows } from '../shapes.js';

const queryCount = 1000;

const threeSizes = (rows) => [100, rows, 10 * rows];
const twoSizes = (count) => [count, 10 * count];
const repeated = (list, length) => Array.from({ length }, (_, i) => list[i % list.length]);
const totalLength = (lists) => lists.reduce((sum, list) => sum + list.length, 0);
/** The arguments of a method that takes a list: all of it, and its first item alone. */
const asking = (list) => ({ many: [list], one: [list.slice(0, 1)] });

function onTable(name, rows, cols, classes, make, { target = 'y', ...more } = {}) {
  const data = (count) => {
    const { X, ...targets } = overlapping(count, cols, classes);
    const queries = overlapping(queryCount, cols, classes, 2).X;
    return {
      inputs: target ? [X, targets[target]] : [X],
      bytes: 8 * count * (cols + Number(Boolean(target))),
      many: [queries],
      one: [toRows({ ...queries, rows: 1 })],
    };
  };
  return { name: `${name} × ${cols}`, sizes: threeSizes(rows), make, data, ...more };
}

function mail(count) {
  const { texts, labels } = messages(count);
  const queries = messages(queryCount, 2).texts;
  return { inputs: [texts, labels], bytes: totalLength(texts), ...asking(queries) };
}

function rated(count, more) {
  const data = ratings(count);
  const first = (length) => [data.users, data.items].map((ids) => repeated(ids, length));
  const inputs = [{ ...data, ...more }];
  return { inputs, bytes: 24 * count, many: first(queryCount), one: first(1) };
}

function ratedWithFeatures(count) {
  const features = toRows(overlapping(9000, 19, 2).X);
  return rated(count, { itemFeatures: new Map(features.entries()) });
}

function rawTable(count, { rows }) {
  const bytes = 8 * count * Object.keys(rows[0]).length;
  return { inputs: [repeated(rows, count)], bytes, ...asking(rows.slice(0, queryCount)) };
}

function verses(count, languages) {
  const inputs = languages.map((texts) => texts.slice(0, count));
  return { inputs, bytes: totalLength(inputs.flat()), ...asking(languages[0].slice(-queryCount)) };
}

function clips(count, [digits]) {
  const heard = digits.map((clip) => ({ ...clip, samples: Float32Array.from(clip.samples) }));
  const taught = repeated(heard, count);
  const bytes = 8 * totalLength(taught.map(({ samples }) => samples));
  return { inputs: [taught, taught.map(({ digit }) => digit)], bytes, ...asking(heard) };
}

function pictures(count, pages) {
  const [page, unseen] = pages.map((each) => ({
    ...each,
    data: Uint8ClampedArray.from(each.data),
  }));
  const inputs = [repeated([page], count), repeated([page.boxes], count)];
  return { inputs, bytes: 8 * count * page.data.length, ...asking(repeated([unseen], 10)) };
}

function maze(cells) {
  const side = Math.round(Math.sqrt(cells));
  const floor = '.'.repeat(side - 1);
  const map = [`S${floor}`, ...repeated([`${floor}.`], side - 2), `${floor}G`];
  const asked = Array.from({ length: queryCount }, (_, i) => i % side ** 2);
  return { inputs: [new occam.GridWorld({ map })], bytes: 8 * cells, ...asking(asked) };
}

function road() {
  const track = new occam.Track();
  const seen = track.play([4, 4, 4]).observations.toArray();
  return { inputs: [track], bytes: 0, ...asking(repeated(seen, queryCount)) };
}

const unsupervised = { target: null };
const kernel = { growth: 100, cacheMegabytes: 200 };
const kMeans = (nClusters) => () => new occam.KMeans({ nClusters, nInit: 1, maxIter: 40, tol: 0 });
const neighbors = () => new occam.KNeighborsClassifier();
const logistic = () => new occam.LogisticRegression({ maxIter: 100 });
const svm = () => new occam.SVC();
const network = (hiddenLayerSizes, maxIter, batchSize) => () =>
  new occam.MLPClassifier({ hiddenLayerSizes, maxIter, batchSize, nIterNoChange: maxIter });
const bayes = () => occam.makePipeline(new occam.CountVectorizer(), new occam.MultinomialNB());
const scaled = () => occam.makePipeline(new occam.StandardScaler(), logistic());
const search = () => new occam.GridSearchCV(scaled(), { logisticregression__C: [0.1, 1, 10] });

/** `unit` is what the sizes count, if not rows or messages. */
function application(name, unit, count, data, more) {
  const make = () => new occam[name]();
  return { name: unit ? `${name}, ${unit}` : name, sizes: twoSizes(count), make, data, ...more };
}

/**
 * `data(size, sample)` gives the `inputs` of fit, their `bytes`, and the arguments of the case's
 * `method` for `many` queries and for `one`. `sample` is the data of the workload whose name starts
 * with `source`. `growth` is what the last size must cost in time beside the one before, if not 10.
 */
export const cases = [
  { name: 'Word counts and naive Bayes', sizes: threeSizes(6046), make: bayes, data: mail },
  application('MatrixFactorization', '', 0, rated, { sizes: threeSizes(80_000) }),
  onTable('k-means', 10_000, 784, 10, kMeans(10), unsupervised),
  onTable('k-means', 58_000, 9, 16, kMeans(16), unsupervised),
  onTable('5-NN', 10_000, 784, 10, neighbors),
  onTable('5-NN', 2000, 2, 2, neighbors, { growth: 13 }),
  onTable('PCA', 10_000, 784, 10, () => new occam.PCA({ nComponents: 50 }), {
    ...unsupervised,
    method: 'transform',
  }),
  onTable('Least squares', 100_000, 50, 2, () => new occam.LinearRegression(), { target: 'value' }),
  onTable('Logistic', 58_000, 9, 2, logistic),
  onTable('Logistic', 10_000, 784, 10, logistic),
  onTable('RBF SVM', 5000, 784, 10, svm, kernel),
  onTable('RBF SVM', 2000, 2, 2, svm, kernel),
  onTable('Network', 10_000, 784, 10, network([128], 5, 64)),
  onTable('Network', 500, 2, 2, network([8, 8], 100, 10)),
  onTable('Forest', 58_000, 9, 2, () => new occam.RandomForestClassifier(), { growth: 15 }),

  onTable('Pipeline', 0, 20, 3, scaled, { sizes: twoSizes(10_000) }),
  onTable('GridSearchCV', 0, 20, 3, search, { sizes: twoSizes(2000) }),
  application('TableVectorizer', '', 2930, rawTable, {
    source: 'TableVectorizer',
    method: 'transform',
  }),
  application('SpamFilter', '', 2000, mail),
  application('ContentBasedRecommender', '', 80_000, ratedWithFeatures),
  application('WordAligner', '', 2900, verses, { source: 'WordAligner, ten', method: 'translate' }),
  application('SpeechClassifier', 'clips', 50, clips, { source: 'SpeechClassifier, fit' }),
  application('SlidingWindowDetector', 'pictures', 1, pictures, {
    source: 'SlidingWindowDetector, fit',
  }),
  // There are ten times the cells to start from, and each is √10 times as far from the goal.
  application('QLearning', 'cells', 90, maze, { growth: 32 }),
  application('DQN', 'rounds', 6, road, { make: (rounds) => new occam.DQN({ rounds }) }),
];
