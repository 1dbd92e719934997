import type { TakeAway } from '../../src/compute/run.ts';

type Scripts = Pick<TakeAway, 'javaScript' | 'python'>;

export const weekScripts: Scripts = {
  javaScript: {
    imports: ['LogisticRegression'],
    body: `// X and y hold a batch for each week. Week 0 is the past.
const fit = (rows, labels) => new LogisticRegression({ tol: 1e-8 }).fit(rows, labels);
let model = fit(X[0], y[0]);
if (yvalid.length > 0) console.log('Validation accuracy:', 100 * model.score(Xvalid, yvalid), '%');

const scores = [];
for (let week = 1; week < X.length; week++) {
  // Learn from the latest \`memory\` weeks before this one, and only then score it.
  const first = Math.max(0, week - memory);
  const labels = y.slice(first, week).flat();
  if (new Set(labels).size > 1) model = fit(X.slice(first, week).flat(), labels);
  scores.push(100 * model.score(X[week], y[week]));
}
if (scores.length > 0) {
  console.log('Accuracy this week:', scores.at(-1), '%');
  console.log('Mean of all weeks:', scores.reduce((sum, score) => sum + score) / scores.length, '%');
}`,
  },
  python: {
    imports: 'from sklearn.linear_model import LogisticRegression',
    body: `# X and y hold a batch for each week. Week 0 is the past.
model = LogisticRegression(tol=1e-8).fit(X[0], y[0])
if yvalid:
    print("Validation accuracy:", 100 * model.score(Xvalid, yvalid), "%")

scores = []
for week in range(1, len(X)):
    # Learn from the latest \`memory\` weeks before this one, and only then score it.
    first = max(0, week - memory)
    labels = sum(y[first:week], [])
    if len(set(labels)) > 1:
        model.fit(sum(X[first:week], []), labels)
    scores.append(100 * model.score(X[week], y[week]))
if scores:
    print("Accuracy this week:", scores[-1], "%")
    print("Mean of all weeks:", sum(scores) / len(scores), "%")`,
  },
};

export const chickenScripts: Scripts = {
  javaScript: {
    imports: ['GaussianNB'],
    body: `// One imagined morning of each kind makes the class prior follow Laplace's rule.
const y = [0, 1, ...remembered];
const model = new GaussianNB().fit([...y.keys()], y);
console.log('Chance of food:', 100 * model.classPrior[1], '%');`,
  },
  python: {
    imports: 'from sklearn.naive_bayes import GaussianNB',
    body: `# One imagined morning of each kind makes the class prior follow Laplace's rule.
y = [0, 1] + remembered
model = GaussianNB().fit([[day] for day in range(len(y))], y)
print("Chance of food:", 100 * model.class_prior_[1], "%")`,
  },
};
