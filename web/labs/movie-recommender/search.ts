import type { Film } from './movielens.ts';

const articles = new Set(['the', 'a', 'an', 'and', 'le', 'la', 'les', 'el', 'il']);

/** Without case, accents, punctuation or articles, unless articles are all that there is. */
function wordsOf(text: string): string[] {
  const words =
    text
      .normalize('NFKD')
      .toLowerCase()
      .replaceAll(/[\p{M}'’.]/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !articles.has(word));
  return telling.length > 0 ? telling : words;
}

/** Finds the films that hold all of a query's words, in the order given, but exact titles first. */
export function searchAmong(films: readonly Film[]): (query: string) => Film[] {
  const entries = films.map((film) => {
    const words = wordsOf(film.title);
    return {
      film,
      name: wordsOf(film.name).join(''),
      // The words run together as well, so that "spiderman" finds Spider-Man.
      text: ` ${[...words, words.join(''), film.year ?? ''].join(' ')}`,
    };
  });
  return (query) => {
    const words = wordsOf(query);
    if (words.length === 0) return [];
    const joined = words.join('');
    return entries
      .filter(({ text }) => words.every((word) => text.includes(` ${word}`)))
      .toSorted((a, b) => Number(b.name === joined) - Number(a.name === joined))
      .map(({ film }) => film);
  };
}
