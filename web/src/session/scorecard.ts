import type { LabProgress } from '../embed/api.ts';
import type { Embed } from '../embed/description.ts';
import { goalOf, idOf, type Goal } from '../frame/goals.ts';
import type { AnyLab, AnyResult } from '../frame/lab.ts';

/** The challenges that count, and which of them are won. */
export class Scorecard {
  #goals: Goal[] = [];
  #won = new Set<string>();
  #news: Goal[] = [];

  get wonIds(): string[] {
    return this.#goals.map(({ id }) => id).filter((id) => this.#won.has(id));
  }

  get progress(): LabProgress {
    const share = this.wonIds.length / (this.#goals.length || 1);
    return {
      score: Math.round(100 * share),
      isComplete: share === 1,
      challenges: this.#goals.map(({ id, title, goal }) => ({
        id,
        title,
        goal,
        isWon: this.#won.has(id),
      })),
    };
  }

  /** A win stands only if its goal is still the same. */
  setGoals(lab: AnyLab, { challenges, thresholds }: Embed): void {
    const before = this.#goals;
    this.#goals = lab.challenges
      .filter((challenge) => challenges.includes(idOf(challenge)))
      .map((challenge) => goalOf(challenge, thresholds[idOf(challenge)]));
    const kept = this.#goals.filter(({ goal }) => before.some((old) => old.goal === goal));
    this.restore(kept.map(({ id }) => id).filter((id) => this.#won.has(id)));
  }

  restore(wonIds: string[]): void {
    this.#won = new Set(wonIds);
  }

  /** Gives the goals that this result is the first to meet. */
  judge(result: AnyResult): Goal[] {
    const met = this.#goals.filter(({ id, isWon }) => !this.#won.has(id) && isWon(result));
    for (const { id } of met) this.#won.add(id);
    this.#news.push(...met);
    return met;
  }

  /** The wins since it was last called. */
  takeNews(): Goal[] {
    return this.#news.splice(0);
  }
}
