import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Content } from '../../src/frame/lab.ts';
import { segmented } from '../../src/frame/parts/controls.ts';
import { icon, iconButton } from '../../src/frame/parts/icons.ts';
import { isHeldOut, marksOf, type PhotoView } from './boxing.ts';
import { camera } from './camera.ts';
import { writeMarks } from './photo.ts';
import { classesOf, maxNameLength } from './settings.ts';

const byPlace = (labels: string[]): Record<string, string> => Object.fromEntries(labels.entries());

function ownCamera(view: PhotoView): TemplateResult {
  return camera(async (video) => {
    const { withShot } = await import('./own-photos.ts');
    view.set({ photos: await withShot(view.latest.photos, video) });
  });
}

async function removePhoto({ latest, scene, set }: PhotoView): Promise<void> {
  const { id } = scene.photo!;
  const { without } = await import('./own-photos.ts');
  const ownMarks = writeMarks(marksOf(latest).filter(({ photo }) => photo !== id));
  set({ photos: latest.photos && (await without(latest.photos, id)), ownMarks });
}

function classPicker({ latest, set }: PhotoView): Content {
  const classes = classesOf(latest);
  if (latest.tool !== 'box' || latest.part === 'coins') return nothing;
  if (latest.part === 'digits') {
    const choose = (brush: string): void => set({ brush: Number(brush) });
    return segmented('Digit to box', byPlace(classes), String(latest.brush), choose);
  }
  return html`<input
      type="text"
      class="name"
      list="photo-names"
      aria-label="Name for the next box"
      placeholder="Name"
      autocomplete="off"
      maxlength=${maxNameLength}
      .value=${live(latest.name)}
      @input=${({ target }: Event) => set({ name: (target as HTMLInputElement).value })}
    />
    <datalist id="photo-names">
      ${classes.map((name) => html`<option value=${name}></option>`)}
    </datalist>`;
}

export function toolbar(view: PhotoView): TemplateResult {
  const { latest, scene, set } = view;
  const isOwn = view.settings.part === 'own';
  const titles = isOwn ? scene.titles.map((_, index) => String(index + 1)) : scene.titles;
  const show = (index: string): void => set({ [isOwn ? 'ownPhoto' : 'photo']: Number(index) });
  const tools = { box: 'Box', reject: 'Not one', erase: 'Erase' };
  return html`<div class="stage-tools">
    ${segmented('Photo', byPlace(titles), String(scene.index), show)}
    ${isOwn ? [iconButton('close', 'Remove this photo', () => void removePhoto(view)), ownCamera(view)] : nothing}
    <div class="row" ?inert=${isHeldOut(view)}>
      ${segmented('Tool', tools, latest.tool, (tool) => set({ tool }))} ${classPicker(view)}
    </div>
  </div>`;
}

export function noPhotos(view: PhotoView): TemplateResult {
  const pick = ({ target }: Event): void =>
    (target as Element).closest('.lab')!.querySelector<HTMLElement>('.own-pick')!.click();
  return html`<div class="no-photos">
    <h2>Teach it something of your own</h2>
    <ol>
      <li>Add a few photos, or drop them here.</li>
      <li>Type a name, and box that face or thing in each.</li>
      <li>Add a group picture, and see who is named.</li>
    </ol>
    <div class="row">
      <button @click=${pick}>${icon('upload')}Choose photos</button>${ownCamera(view)}
    </div>
    <p class="note">Photos never leave your browser. Ask before you use someone’s face.</p>
  </div>`;
}
