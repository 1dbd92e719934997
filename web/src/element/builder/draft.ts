import { findEntry } from '../../catalogue.ts';
import type { Embed } from '../../embed/description.ts';
import { parcelOf } from '../../embed/parcel.ts';
import type { Parcel } from '../../embed/snippets.ts';
import type { AnyLab } from '../../frame/lab.ts';
import type { State } from '../../frame/state.ts';
import type { Session } from '../../session/session.ts';

export type Freedom = 'free' | 'locked' | 'hidden';

/** The embed that a teacher is working on. */
export class Draft {
  readonly id: string;
  readonly lab: AnyLab;
  embed: Embed;
  onChange = (): void => {};

  constructor({ id, lab, embed }: Session) {
    this.id = id;
    this.lab = lab;
    this.embed = embed;
  }

  get labTitle(): string {
    return findEntry(this.id)!.title;
  }

  get parcel(): Parcel {
    return parcelOf(this.id, this.lab, this.embed);
  }

  change(changes: Partial<Embed>): void {
    this.embed = { ...this.embed, ...changes };
    this.onChange();
  }

  startFrom(start: State): void {
    this.change({ start });
  }

  freedomOf(name: string): Freedom {
    const { locked, hidden } = this.embed;
    return hidden.includes(name) ? 'hidden' : locked.includes(name) ? 'locked' : 'free';
  }

  setFreedom(names: string[], freedom: Freedom): void {
    this.change({
      locked: withOrWithout(this.embed.locked, names, freedom === 'locked'),
      hidden: withOrWithout(this.embed.hidden, names, freedom === 'hidden'),
    });
  }
}

export function withOrWithout<Word>(list: Word[], words: Word[], isIn: boolean): Word[] {
  return [...list.filter((word) => !words.includes(word)), ...(isIn ? words : [])];
}
