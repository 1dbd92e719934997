import * as occam from 'occam-ml';
import { loadMail } from '../../support/mail.js';
import { shuttle } from '../data.js';

const readings = (change) => () => {
  const { X } = shuttle();
  return { ...X, data: X.data.map(change) };
};
const positive = readings((value) => Math.abs(value) + 1);
const categories = readings((value) => Math.abs(value) % 5);
const gappy = readings((value, place) => (place % 11 === 0 ? NaN : value));

const steps = [
  ['StandardScaler', positive],
  ['MinMaxScaler', positive],
  ['LogTransformer', positive],
  ['RootTransformer', positive],
  ['RatioFeatures', positive],
  ['SimpleImputer', gappy],
  ['OneHotEncoder', categories],
  ['TfidfVectorizer', () => loadMail().texts, '6,046 mails'],
];

export default steps.map(([name, makeX, size = '58,000 × 9']) => ({
  name: `${name}, ${size}`,
  prepare: () => ({ name, X: makeX() }),
  run: ({ X }) =>
    new occam[name](name === 'RatioFeatures' ? { pairs: [[0, 1]] } : {}).fitTransform(X),
  quality: ({ data }) =>
    `length ${Math.sqrt(data.reduce((sum, value) => sum + value ** 2, 0)).toFixed(1)}`,
  native: 'preparation.step',
}));
