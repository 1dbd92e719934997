import fc from 'fast-check';
import * as occam from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';

const { CountVectorizer, TfidfVectorizer, tokenize } = occam;
const { texts, queries, vectorizers } = fixture('text');

describe('tokenize', () => {
  test.each([
    ['I won a TV', ['i', 'won', 'a', 'tv']],
    ['नमस्ते दुनिया', ['नमस्ते', 'दुनिया']],
    ['caf\u00e9 cafe\u0301 CAFÉ', ['café', 'café', 'café']],
    ['我爱机器学习abc', ['我', '爱', '机', '器', '学', '习', 'abc']],
    ['ΟΔΟΣ οδος', ['οδοσ', 'οδοσ']],
    ['\ufeffvia\u00adgra\r\nnon\u00a0stop', ['viagra', 'non', 'stop']],
    ['hi😀there \ud800 x', ['hi', 'there', 'x']],
    [' ... ', []],
  ])('%j', (text, words) => {
    expect(tokenize(text)).toEqual(words);
  });

  test('agrees with a regular expression on alphabetic scripts', () => {
    const unit = fc.constantFrom(...'abZ_09 .,\n\0éÜßЖяبא—€');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 80 }), (text) => {
        expect(tokenize(text)).toEqual(text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []);
      }),
    );
  });

  test('reads composed and decomposed text alike', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        expect(tokenize(text.normalize('NFD'))).toEqual(tokenize(text.normalize('NFC')));
      }),
    );
  });
});

describe('vectorisers', () => {
  test.each(vectorizers)('$name $options equals scikit-learn', ({ name, options, terms, rows }) => {
    const model = new occam[name](options).fit(texts);
    expect(model.getFeatureNamesOut()).toEqual(terms);
    expectClose(model.transform([...texts, ...queries]), rows, 1e-12);
  });

  test('words that name parts of Object are ordinary words', () => {
    const { vocabulary } = new CountVectorizer().fit(['__proto__ constructor']);
    expect(Object.entries(vocabulary)).toEqual([
      ['__proto__', 0],
      ['constructor', 1],
    ]);
    expect(vocabulary.valueOf).toBeUndefined();
  });

  test('any text survives saving', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'binary' })), (random) => {
        const all = [...random, 'word'];
        const model = new TfidfVectorizer().fit(all);
        expect(occam.load(JSON.stringify(model)).transform(all)).toEqual(model.transform(all));
      }),
    );
  });

  test('says why no term is left', () => {
    expectError(() => new CountVectorizer().fit(['', '?!']), 'bad-input', 'no words');
    expectError(() => new CountVectorizer({ minDf: 3 }).fit(['a', 'b']), 'bad-input', 'minDf');
    expectError(() => new CountVectorizer({ ngramRange: [2, 1] }).fit(['a']), 'bad-option');
  });
});
