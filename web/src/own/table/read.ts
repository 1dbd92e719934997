import { filesOf, type Own } from '../own.ts';
import type { Reading } from '../reading.ts';
import { Draft, type Choices } from './draft.ts';
import { tableForm } from './form.ts';
import type { Needs } from './setting.ts';

/** So that reading a file again starts from where it was left. */
const choicesOf = new WeakMap<Own, Choices>();

function confirmed(draft: Draft, reading: Reading): Promise<void> {
  return new Promise((resolve, reject) => {
    reading.signal.addEventListener('abort', () => reject(reading.signal.reason as Error));
    const form = tableForm(draft, resolve);
    draft.onChange = () => {
      if (draft.outcome) reading.progress(undefined);
      reading.ask(form());
    };
    draft.onChange();
  });
}

export async function readOwnTable(
  file: File,
  needs: Needs | undefined,
  reading: Reading,
): Promise<Own> {
  const { previous, name } = reading;
  const earlier = previous && filesOf.get(previous)?.[0] === file && choicesOf.get(previous);
  const draft = new Draft(file, needs, reading, {
    options: {},
    picks: {},
    answered: [],
    ...earlier,
  });
  await draft.work(reading.signal);
  await confirmed(draft, reading);
  draft.onChange = () => {};
  reading.progress(1);
  const own = await reading.work('takeTable', [name, needs, draft.picks]);
  choicesOf.set(own, draft.choices);
  return own;
}
