import type { LabStatus } from '../embed/api.ts';
import { plainEmbed, readEmbed, writeEmbed, type Embed, type Panel } from '../embed/description.ts';
import { writeParams } from '../embed/link.ts';
import { Locks } from '../embed/locks.ts';
import type { AnyLab, AnyResult, Experiment } from '../frame/lab.ts';
import type { Values } from '../frame/settings.ts';
import { currentValues, freshValues, rewound, withValues, type State } from '../frame/state.ts';
import { absent, absentNotice } from '../own/link.ts';
import { offersOf, ownsInUse } from '../own/own.ts';
import { Grip } from './grip.ts';
import { ignoredNotice, lockedNotice, type Notice } from './notices.ts';
import { Player } from './player.ts';
import type { RunLink } from './run-link.ts';
import { Scorecard } from './scorecard.ts';
import { Undo } from './undo.ts';
import { Work } from './work.ts';
import { coreFor } from './worker-lease.ts';
import type { Core } from './workers.ts';

/** One learner's use of one lab: its state, and what they can do to it. */
export class Session {
  readonly id: string;
  readonly lab: AnyLab;
  readonly core: Core;
  readonly run: RunLink;
  readonly player: Player;
  readonly grip: Grip;
  readonly edits = new Undo<State>();
  readonly scorecard = new Scorecard();
  /** Whether the lab is on Occam's own site, and not in a course. */
  readonly isFreePlay: boolean;
  embed: Embed;
  /** Whether a teacher has set the lab up. */
  isSetUp = false;
  locks: Locks;
  /** Whether work was left undone, for `retry` to take up. */
  isInterrupted = false;
  state: State;
  pinned: AnyResult | undefined;
  highlight: string | undefined;
  notice: Notice | undefined;

  readonly #work: Work;
  readonly #onChange: () => void;

  constructor(id: string, lab: AnyLab, onChange: () => void, isFreePlay = false) {
    this.id = id;
    this.core = coreFor(id);
    this.lab = lab;
    this.embed = plainEmbed(lab);
    this.locks = new Locks(this.embed, lab.settings);
    this.state = this.embed.start;
    this.isFreePlay = isFreePlay;
    this.grip = new Grip(onChange, () => this.#judge());
    this.#onChange = () => this.grip.redrawSoon();
    this.#work = new Work(id, lab, this.core, () => this.#judge());
    this.run = this.#work.run;
    this.player = new Player(this, (state) => this.#become(state), this.#onChange);
  }

  get values(): Values {
    return currentValues(this.state);
  }

  /** A challenge is set on the lab's data, or the teacher's. With any other, it could be trivial. */
  get isFair(): boolean {
    return ownsInUse(this.lab.settings, this.values).every(
      ({ name, offer, own }) =>
        offer.personal || (this.isSetUp && own === this.embed.start.values[name]),
    );
  }

  get isWorking(): boolean {
    return this.#work.isBusy;
  }

  get failure(): string | undefined {
    return this.#work.failure;
  }

  get status(): LabStatus {
    if (this.failure !== undefined && !this.isWorking) return 'error';
    if (!this.run.shown) return 'loading';
    return this.isWorking || this.player.isPlaying || this.isInterrupted ? 'training' : 'ready';
  }

  get result(): AnyResult | undefined {
    return this.#work.resultWith(this.state.values);
  }

  /** The experiments whose settings the locks allow. Any other's claim might be false. */
  get experiments(): Experiment<Values>[] {
    return this.lab.experiments.filter(({ settings }) =>
      this.locks.allow(freshValues(this.state, this.lab.settings, settings)),
    );
  }

  shows(panel: Panel): boolean {
    return !this.embed.omitted.includes(panel);
  }

  params(whole: boolean): string {
    const { settings } = this.lab;
    const now = writeParams(this.state, settings, whole);
    if (!this.isSetUp) return now;
    const hasMoved = now !== writeParams(this.embed.start, settings, whole);
    return writeEmbed(this.embed, this.lab, hasMoved ? now : undefined);
  }

  open(params: string): void {
    const { embed, isSetUp, now, ignored } = readEmbed(params, this.lab);
    // In free play, a link is only where a learner had got to.
    this.embed = this.isFreePlay && !isSetUp ? plainEmbed(this.lab) : embed;
    this.isSetUp = isSetUp;
    this.locks = new Locks(this.embed, this.lab.settings);
    this.scorecard.setGoals(this.lab, this.embed);
    this.restore(now, ignored);
    const given = new URLSearchParams(params);
    if (offersOf(this.lab.settings, now.values).some(({ name }) => given.get(name) === absent))
      this.say(absentNotice);
  }

  restore(state: State, ignored: string[] = []): void {
    this.notice = ignoredNotice(ignored);
    this.#jumpTo(state);
  }

  set(updates: Values, pauseAt?: number): void {
    if (!this.locks.allow(updates)) return this.say(lockedNotice);
    const { settings } = this.lab;
    const names = Object.keys(updates);
    if (names.some((name) => settings[name].affects !== 'drawing'))
      this.edits.record(this.state, names.join());
    const state = withValues(this.state, settings, updates);
    // Another part of the lab has another timeline.
    if (names.some((name) => settings[name].control?.kind === 'tabs')) {
      this.notice = undefined;
      this.#jumpTo({ ...rewound(state), step: undefined });
    } else if (pauseAt !== undefined) {
      this.#jumpTo({ ...state, step: pauseAt });
    } else {
      this.#become(state);
    }
  }

  undo(): void {
    this.#jumpTo(this.edits.undo(this.state));
  }

  redo(): void {
    this.#jumpTo(this.edits.redo(this.state));
  }

  reset(): void {
    this.edits.record(this.state);
    this.restore(this.embed.start);
  }

  tryOut({ title, lookFor, settings, play }: Experiment<Values>): void {
    this.edits.record(this.state);
    this.notice = { title, text: lookFor };
    const values = freshValues(this.state, this.lab.settings, settings);
    this.#jumpTo({ values, changes: [], step: play ? 0 : undefined });
    if (play) this.player.play();
  }

  togglePin(): void {
    this.pinned = this.pinned ? undefined : this.result;
    this.#onChange();
  }

  pointAt(term: string | undefined): void {
    this.highlight = term;
    this.#onChange();
  }

  say(notice: Notice | undefined): void {
    this.notice = notice;
    this.#onChange();
  }

  /** Cancels the work in hand, and goes back to the state of the scene that is shown. */
  stop(): void {
    this.player.halt();
    this.#work.stop();
    if (this.run.shown) {
      const { state, still } = this.run.shown;
      this.state = this.locks.hold({ ...state, step: still.isAtEnd ? undefined : still.step });
    }
    this.#onChange();
  }

  /** Gives up the workers' time, once there is a picture to leave in place. */
  interrupt(): void {
    if (!this.isWorking || !this.run.shown) return;
    this.isInterrupted = true;
    this.#work.stop();
    this.#onChange();
  }

  retry(): void {
    this.#work.forget();
    this.#become(this.state);
  }

  close(): void {
    this.isInterrupted ||= this.isWorking;
    this.player.halt();
    this.#work.close();
  }

  #jumpTo(state: State): void {
    this.player.halt();
    this.#become(state);
  }

  /** Every change of state comes through here, so that none can get round a lock. */
  #become(wanted: State): void {
    this.state = this.locks.hold(wanted);
    this.isInterrupted = false;
    this.#work.follow(this.state);
    this.#judge();
  }

  #judge(): void {
    // A state that a drag only passes through wins nothing.
    const isAtRest = this.status === 'ready' && !this.grip.isHeld;
    const result = isAtRest && this.isFair ? this.result : undefined;
    for (const { title, goal } of result ? this.scorecard.judge(result) : [])
      this.notice = { title: `Challenge won: ${title}`, text: goal };
    this.#onChange();
  }
}
