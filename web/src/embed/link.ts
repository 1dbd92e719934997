import type { Change } from '../compute/plan.ts';
import type { Settings } from '../frame/settings.ts';
import { initialState, maxChanges, type State } from '../frame/state.ts';
import { linkTexts } from '../own/link.ts';
import { offersOf } from '../own/own.ts';

/** A link without `v` is of version 1. */
const version = '1';
export const maxLength = 200_000;

function readStep(text: string): number | undefined {
  return /^\d{1,7}$/.test(text) ? Number(text) : undefined;
}

function brief(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

/**
 * `name=value` sets a setting, `name.N=value` changes it after step N, and `step=N` pauses there.
 * `takeOther` is offered each parameter that is not one of those.
 */
export function readParams(
  params: string,
  settings: Settings,
  takeOther: (key: string, text: string) => boolean = () => false,
): { state: State; ignored: string[] } {
  const state = initialState(settings);
  if (params.length > maxLength) return { state, ignored: ['all of it, which is too long'] };
  const changes: Change[] = [];

  function take(key: string, text: string): boolean {
    if (key === 'v') return text === version;
    if (key === 'step') return (state.step = readStep(text)) !== undefined;
    const [name, after] = key.split('.');
    const value = Object.hasOwn(settings, name) ? settings[name].read(text) : undefined;
    if (value === undefined) return false;
    if (after === undefined) {
      state.values[name] = value;
      return true;
    }
    const step = readStep(after);
    if (step === undefined || settings[name].affects !== 'live' || changes.length >= maxChanges)
      return false;
    changes.push({ step, name, value });
    return true;
  }

  const ignored = [...new URLSearchParams(params)]
    .filter(([key, text]) => !take(key, text) && !takeOther(key, text))
    .map(([key, text]) => `${brief(key)}=${brief(text)}`);
  return { state: { ...state, changes: changes.sort((a, b) => a.step - b.step) }, ignored };
}

/**
 * With `whole`, the link is for keeping: it has its version, the personal settings, and any own data
 * that the learner has chosen to put in it.
 */
export function writeParams(
  { values, changes, step }: State,
  settings: Settings,
  whole: boolean,
): string {
  const params = new URLSearchParams(whole ? { v: version } : {});
  for (const [name, setting] of Object.entries(settings)) {
    const text = setting.write(values[name]);
    if (text !== setting.write(setting.initial) && (whole || !setting.personal))
      params.set(name, text);
  }
  for (const { name, own } of offersOf(settings, values)) {
    const shared = own && whole && linkTexts.get(own);
    if (shared) params.set(name, shared);
    // Edited points, say, would give the data away.
    else if (own) for (const derived of settings[name].resets ?? []) params.delete(derived);
  }
  for (const change of changes) {
    params.set(`${change.name}.${change.step}`, settings[change.name].write(change.value));
  }
  if (step !== undefined) params.set('step', String(step));
  return params.toString();
}
