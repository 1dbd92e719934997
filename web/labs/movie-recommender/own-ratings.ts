import { readRatings, type Ratings } from 'occam-ml/data';
import { count, whole } from '../../src/format.ts';
import type { Imported, Reader } from '../../src/compute/reader.ts';
import { loadRatings, type RatingsFile } from './movielens.ts';
import type { AboutRatings, Settings } from './settings.ts';

type Result = Imported<AboutRatings, RatingsFile>;

const scale = [0.5, 5] as const;
const [fewestItems, fewestRatings, mostRatings] = [5, 20, 300_000];
const mostListed = 200;

const titled = ({ title, year }: Ratings['unmatched'][number]): string =>
  year === null ? title : `${title} (${year})`;
const notesOf = ({ notes }: Ratings): string[] => notes.map(({ message }) => message);

function onePersons(read: Ratings): Result {
  const { items, ratings, unmatched } = read;
  const more =
    unmatched.length > mostListed ? `, and ${whole(unmatched.length - mostListed)} more` : '';
  const missing = `Not among the lab’s films, which end in 2016: ${unmatched.slice(0, mostListed).map(titled).join(', ')}${more}.`;
  if (items.length === 0) throw new Error(missing);
  return {
    about: { isTable: false, usesMovieLens: true },
    content: { users: [], items: items as number[], ratings, films: [] },
    summary: `${whole(items.length)} of ${count(items.length + unmatched.length, 'film')} matched`,
    notes: [...(unmatched.length > 0 ? [missing] : []), ...notesOf(read)],
  };
}

/** Numbers each different id, from 1. */
function numbered<Id>(ids: Id[]): { numbers: number[]; distinct: Id[] } {
  const distinct = [...new Set(ids)];
  const places = new Map(distinct.map((id, place) => [id, place + 1]));
  return { numbers: ids.map((id) => places.get(id)!), distinct };
}

async function manyPeoples(read: Ratings, hasMovieLens: boolean): Promise<Result> {
  const ratings = read.ratings.slice(0, mostRatings);
  const [users, items] = [read.users, read.items].map((ids) => numbered(ids.slice(0, mostRatings)));
  const summary = `${count(ratings.length, 'rating')} of ${count(items.distinct.length, 'item')} by ${count(users.distinct.length, 'person', 'people')}`;
  if (items.distinct.length < fewestItems || ratings.length < fewestRatings)
    throw new Error(
      `It has ${summary}. The lab needs ${fewestRatings} ratings of ${fewestItems} items.`,
    );
  // MovieLens's ratings.csv has ids alone, and the lab knows many of their titles.
  const usesMovieLens = hasMovieLens && read.format === 'movielens' && read.films.length === 0;
  const listed = usesMovieLens ? (await loadRatings('movielens')).films : read.films;
  const known = new Map(listed.map((film) => [film.id, film]));
  const films = items.distinct.map((item, place) => {
    const { title, year = null, genres = [] } = known.get(item) ?? {};
    return { id: place + 1, title: title ?? String(item), year, genres };
  });
  const notes = notesOf(read);
  if (usesMovieLens) notes.push('The ids were taken to be MovieLens’s, to find titles and genres.');
  if (ratings.length < read.ratings.length)
    notes.push(
      `The lab has room for the first ${whole(ratings.length)} of ${whole(read.ratings.length)} ratings.`,
    );
  const content = { users: users.numbers, items: items.numbers, ratings, films };
  return { about: { isTable: true, usesMovieLens }, content, summary, notes };
}

/** One person's ratings become the learner's. Many people's take the place of MovieLens. */
export const readOwnRatings: Reader<Settings, AboutRatings, RatingsFile> = async (
  [file],
  { settings, signal, onProgress },
) => {
  const read = await readRatings(file, { scale, signal, onProgress });
  // An exported lab that is set to simulated ratings does not carry MovieLens.
  const hasMovieLens = settings.source === 'movielens';
  if (read.users.some((user) => user !== read.users[0])) return manyPeoples(read, hasMovieLens);
  if (!hasMovieLens)
    throw new Error('The simulated films are invented. Set the ratings to MovieLens first.');
  const { films } = await loadRatings('movielens');
  return onePersons(await readRatings(file, { scale, signal, films }));
};
