import type { Film, MovieLens, Recommender } from './movielens.ts';
import { starsByFilm } from './my-ratings.ts';
import type { Settings } from './settings.ts';

export const listLength = 8;

export interface Pick {
  film: Film;
  stars: number;
  /** The part of the prediction that is the same for everyone. */
  base: number;
  /** The learner's film that speaks most for it. */
  reason: Film | undefined;
}

export interface Advice {
  rated: Film[];
  picks: Pick[];
  /** What someone with no ratings is offered. */
  strangerPicks: Pick[];
  /** The mean that every prediction starts from, or 0 with no normalisation. */
  baseline: number;
}

export function newcomerOf(
  { mine }: Settings,
  { byId }: MovieLens,
): { items: number[]; ratings: number[] } {
  const known = [...starsByFilm(mine)].filter(([id]) => byId.has(id));
  return { items: known.map(([id]) => id), ratings: known.map(([, stars]) => stars) };
}

export function advise(model: Recommender, data: MovieLens, settings: Settings): Advice {
  const { ranking, normalization } = settings;
  const { items: known, itemBias } = model;
  const filmOf = (id: unknown): Film => data.byId.get(id as number)!;
  const baseline = normalization === 'none' ? 0 : model.globalMean;

  function picksFor(person: ReturnType<typeof newcomerOf>, n: number): Pick[] {
    const items = model.recommendFor(person, { n, ranking }).map(({ item }) => item);
    const stars = model.predictFor(person, items);
    return items.map((item, place) => {
      const reasons = ranking === 'blend' ? model.explainFor(person, item, { n: 1 }) : [];
      return {
        film: filmOf(item),
        stars: stars[place],
        base: baseline + itemBias[known.indexOf(item)],
        reason: reasons.length > 0 ? filmOf(reasons[0].item) : undefined,
      };
    });
  }

  const me = newcomerOf(settings, data);
  return {
    rated: me.items.map(filmOf),
    picks: picksFor(me, listLength),
    strangerPicks: picksFor({ items: [], ratings: [] }, 5),
    baseline,
  };
}
