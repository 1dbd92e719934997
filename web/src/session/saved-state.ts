import type { LabState, StateOptions } from '../embed/api.ts';
import { readParams, writeParams } from '../embed/link.ts';
import { isSame, type Setting } from '../frame/settings.ts';
import { currentValues, type State } from '../frame/state.ts';
import { offersOf } from '../own/own.ts';
import type { Session } from './session.ts';

/** What SCORM 1.2 keeps between visits. */
const longestCompact = 4096;

/** Sliders, choices and switches pick from what the lab offers. Anything else the learner made. */
function isOwnWork({ personal, control }: Setting): boolean {
  return personal === true || control === undefined;
}

export function saveState(session: Session, { compact = false }: StateOptions = {}): LabState {
  const { id, lab, scorecard } = session;

  function saved(state: State): LabState {
    const imported = offersOf(lab.settings, state.values).flatMap(({ name, offer, own }) =>
      own ? [name, ...(offer.resets ?? [])] : [],
    );
    const left = Object.entries(lab.settings).filter(
      ([name, setting]) =>
        (imported.includes(name) || (compact ? isOwnWork(setting) : setting.personal)) &&
        !isSame(setting, state.values[name], setting.initial),
    );
    const blanks = Object.fromEntries(left.map(([name, { initial }]) => [name, initial]));
    const changes = state.changes.filter(({ name }) => !compact || !isOwnWork(lab.settings[name]));
    const shared = { ...state, values: { ...state.values, ...blanks }, changes };
    return {
      version: 1,
      lab: id,
      params: writeParams(shared, lab.settings, false),
      withheld: Object.keys(blanks),
      won: scorecard.wonIds,
      score: scorecard.progress.score,
    };
  }

  const { state } = session;
  const whole = saved(state);
  if (!compact || JSON.stringify(whole).length <= longestCompact) return whole;
  // Only a long list of changes in mid-run can be to blame.
  return saved({ ...state, values: currentValues(state), changes: [] });
}

function isWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((word) => typeof word === 'string');
}

function parsed(given: unknown): Partial<LabState> {
  try {
    return (typeof given === 'string' ? JSON.parse(given) : given) ?? {};
  } catch {
    return {};
  }
}

function checked(given: unknown, id: string): Pick<LabState, 'params' | 'withheld' | 'won'> {
  const { version, lab, params, withheld = [], won = [] } = parsed(given);
  if (typeof version === 'number' && version > 1)
    throw new Error('This state was saved by a later version of Occam.');
  if (version !== 1 || typeof params !== 'string' || !isWords(withheld) || !isWords(won))
    throw new Error('This is not a state. Pass what getState gave, or its JSON.');
  if (lab !== id) throw new Error(`This state is of another lab than ${id}.`);
  return { params, withheld, won };
}

/** `given` may be anything. Locks hold against it. */
export function restoreState(session: Session, given: unknown): void {
  const { params, withheld, won } = checked(given, session.id);
  const { settings } = session.lab;
  const { state, ignored } = readParams(params, settings);
  const before = session.state.values;
  const cleared = Object.entries(settings).flatMap(([name, setting]) =>
    withheld.includes(name) || isSame(setting, before[name], state.values[name])
      ? []
      : (setting.resets ?? []),
  );
  for (const name of Object.keys(settings)) {
    if (withheld.includes(name) && !cleared.includes(name)) state.values[name] = before[name];
  }
  session.scorecard.restore(won);
  session.restore(state, ignored);
}
