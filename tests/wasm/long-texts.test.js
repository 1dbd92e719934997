import { expect, test } from 'vitest';
import { CountVectorizer, SpamFilter } from 'occam-ml';

test('much text is read as a little is, at once or in a worker', async () => {
  const kinds = ['plain words', 'cafe\u0301 caf\u00e9', '', '日本語 😀 \ud800 end'];
  const texts = Array.from({ length: 40_000 }, (_, i) => kinds[i % kinds.length]);
  const few = new CountVectorizer().fit(kinds);
  const rows = few.transform(kinds).toArray();
  for (const many of [
    new CountVectorizer().fit(texts),
    await new CountVectorizer().fitAsync(texts),
  ]) {
    expect(many.getFeatureNamesOut()).toEqual(few.getFeatureNamesOut());
  }
  expect(few.transform(texts).toArray().slice(-kinds.length)).toEqual(rows);
});

test.each([254, 255, 256, 510, 3000])('a word used %i times trains as it is scored', (times) => {
  const texts = [`${'free '.repeat(times)}prize`, 'lunch today'];
  const filter = new SpamFilter({ useCues: false }).fit(texts, ['spam', 'ham']);
  // The SVM's weights for these words are a multiple of the one row that holds them.
  const pulls = ['free', 'prize', 'unseen'].map((word) => filter.decisionFunction([word])[0]);
  expect((pulls[0] - pulls[2]) / (pulls[1] - pulls[2])).toBeCloseTo(1 + Math.log(times), 9);
});
