import { html, nothing, type TemplateResult } from 'lit';
import { fixed } from '../../src/format.ts';
import type { Content, View } from '../../src/frame/lab.ts';
import { segmented } from '../../src/frame/parts/controls.ts';
import { iconButton } from '../../src/frame/parts/icons.ts';
import { player } from './player.ts';
import { recorder } from './recorder.ts';
import type { Scene } from './scene.ts';
import {
  auditions,
  isQuestion,
  maxLabelLength,
  type Labelling,
  type Settings,
} from './settings.ts';

export type SpeechView = View<Settings, Scene>;

const tasks = [
  ['word', 'Word'],
  ['speaker', 'Name'],
] as const;

function field(
  label: string,
  placeholder: string,
  value: string,
  change: (text: string) => void,
  isLive = false,
): TemplateResult {
  const onChange = ({ target }: Event): void => change((target as HTMLInputElement).value.trim());
  return html`<input
    type="text"
    aria-label=${label}
    placeholder=${placeholder}
    autocomplete="off"
    maxlength=${maxLabelLength}
    .value=${value}
    @change=${onChange}
    @input=${isLive ? onChange : nothing}
  />`;
}

function microphone({ latest, set, isLocked }: SpeechView): Content {
  if (isLocked?.('recordings')) return nothing;
  const { word, speaker, recordings } = latest;
  return [
    tasks.map(([task, title]) =>
      field(`${title} to teach`, title, latest[task], (text) => set({ [task]: text }), true),
    ),
    recorder({
      check(purpose) {
        if (purpose === 'teach' && isQuestion(latest))
          throw new Error('First type the word that you will say, or your name, or both.');
      },
      async take(sound, purpose) {
        const { withRecording } = await import('./recordings.ts');
        const labelling = purpose === 'teach' ? { word, speaker } : { word: '', speaker: '' };
        set({ recordings: await withRecording(recordings, sound, labelling) });
      },
    }),
  ];
}

function picker(
  { latest, set }: SpeechView,
  name: 'digit' | 'voice',
  label: string,
  titles: string[],
): Content {
  return segmented(label, Object.fromEntries(titles.entries()), String(latest[name]), (index) =>
    set({ [name]: Number(index) }),
  );
}

export function toolbar(view: SpeechView): TemplateResult {
  const tools = {
    word: () => picker(view, 'digit', 'Digit to say', '0 1 2 3 4 5 6 7 8 9'.split(' ')),
    speaker: () =>
      picker(
        view,
        'voice',
        'Who speaks',
        auditions.map(({ title }) => title),
      ),
    transcript: () => html`<p>Said: <q>${view.scene.transcript?.said?.join(' ')}</q></p>`,
    own: () => microphone(view),
  };
  return html`<div class="stage-tools">
    ${player(view.scene.sound)}${tools[view.settings.part]()}
  </div>`;
}

export function recordingList({ latest: { recordings, shown }, set }: SpeechView): Content {
  if (!recordings) return nothing;
  const relabel = async (index: number, change: Partial<Labelling>): Promise<void> =>
    set({
      recordings: await (await import('./recordings.ts')).relabelled(recordings, index, change),
      shown,
    });
  const remove = async (index: number): Promise<void> =>
    set({ recordings: await (await import('./recordings.ts')).without(recordings, index) });
  const current = Math.min(shown, recordings.about.length - 1);
  const rows = recordings.about.map(
    (each, i) =>
      html`<li>
        <button class="quiet" aria-pressed=${i === current} @click=${() => set({ shown: i })}>
          ${i + 1}. ${isQuestion(each) ? 'Question' : 'Example'}
          <span class="note">${fixed(each.seconds, 1)} s</span>
        </button>
        ${tasks.map(([task, title]) => field(`${title} of recording ${i + 1}`, title, each[task], (text) => void relabel(i, { [task]: text })))}
        ${iconButton('close', `Remove recording ${i + 1}`, () => void remove(i))}
      </li>`,
  );
  return html`<section class="recordings">
    <h2>Your recordings</h2>
    <p class="note">Press one to see it. One with no labels is a question.</p>
    <ul>
      ${rows}
    </ul>
  </section>`;
}
