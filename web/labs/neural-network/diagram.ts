import { html, nothing, type TemplateResult } from 'lit';
import { count } from '../../src/format.ts';
import { cssVars } from '../../src/frame/parts/css-vars.ts';
import { legend } from '../../src/plot/legend.ts';
import { plot } from '../../src/plot/plot.ts';
import {
  chosenWire,
  pointedWire,
  tileName,
  wiresOf,
  type PointView,
  type Tile,
} from './anatomy.ts';
import { drawNetwork } from './draw-network.ts';
import { centreOf, tileLimits, wireNear } from './geometry.ts';
import { featureNames } from './inputs.ts';
import { maxLayers, maxNeurons } from './settings.ts';
import { weightEditor } from './weight-editor.ts';

function pointAt({ latest, set }: PointView, pointed: readonly number[]): void {
  if (pointed.join() !== latest.pointed.join()) set({ pointed });
}

function stepper(
  thing: string,
  [value, min, max]: number[],
  change: (to: number) => void,
): TemplateResult {
  const button = (verb: string, sign: string, to: number): TemplateResult => {
    const isAllowed = to >= min && to <= max;
    return html`<button
      aria-label="${verb} ${thing}"
      aria-disabled=${!isAllowed}
      @click=${() => isAllowed && change(to)}
    >
      ${sign}
    </button>`;
  };
  return html`<span class="stepper">
    ${button('Remove', '−', value - 1)}<b>${value}</b>${button('Add', '+', value + 1)}
  </span>`;
}

function layerStepper({ latest: { layers }, set }: PointView): TemplateResult {
  return stepper('a hidden layer', [layers.length, 0, maxLayers], (length) =>
    set({ layers: [...layers, layers.at(-1) ?? 4].slice(0, length) }),
  );
}

function columnHead(view: PointView, column: number): TemplateResult {
  const { layers } = view.latest;
  const size = layers[column - 1] as number | undefined;
  const isOutput = column === view.scene.maps.length - 1;
  const resize = (to: number): void => view.set({ layers: layers.with(column - 1, to) });
  return html`<div ${cssVars({ '--x': centreOf(view, [column, 0])[0] })}>
    ${
      column === 0 || isOutput
        ? html`<span class="note">${isOutput ? 'Output' : 'Inputs'}</span>`
        : size && stepper(`a neuron in layer ${column}`, [size, 1, maxNeurons], resize)
    }
  </div>`;
}

function tileButton(view: PointView, tile: Tile): TemplateResult {
  const { latest, set } = view;
  const [column, row] = tile;
  const [x, y] = centreOf(view, tile);
  const isOn = latest.inputs.includes(row);
  const isOnlyInput = column === 0 && isOn && latest.inputs.length === 1;
  const press = (): void => {
    if (column > 0) {
      const { layer, from } = chosenWire(view);
      set({ chosen: [column - 1, row, layer === column - 1 ? from : 0] });
    } else if (!isOnlyInput) {
      const isKept = (feature: number): boolean =>
        latest.inputs.includes(feature) !== (feature === row);
      set({ inputs: [...featureNames.keys()].filter(isKept) });
    }
  };
  return html`<button
    class="tile"
    aria-label="${column === 0 ? 'Input ' : ''}${tileName(view, tile)}"
    aria-pressed=${column === 0 ? isOn : nothing}
    title=${isOnlyInput ? 'The network needs at least one input' : nothing}
    ${cssVars({ '--x': x, '--y': y })}
    @click=${press}
    @pointerenter=${() => pointAt(view, tile)}
    @focus=${() => pointAt(view, tile)}
    @blur=${() => pointAt(view, [])}
  ></button>`;
}

/** The weight under the pointer, in the form of a setting. */
function wireUnder(view: PointView, event: MouseEvent): number[] {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const wire = wireNear(view, [width, height], [event.clientX - left, event.clientY - top]);
  return wire ? [wire.layer, wire.to, wire.from] : [];
}

function describe(view: PointView): string {
  const { inputs, layers } = view.settings;
  const names = inputs.map((feature) => featureNames[feature]).join(', ');
  const hidden =
    layers.length > 0 ? `hidden layers of ${layers.join(', ')} neurons` : 'no hidden layer';
  return `A network with the inputs ${names}, ${hidden} and one output, joined by ${count(wiresOf(view).length, 'weight')}.`;
}

/** One canvas, under a button for each tile. */
export function diagram(view: PointView): TemplateResult {
  const { maps } = view.scene;
  const [ofWidth, ofHeight] = tileLimits(view);
  const isOnTile = ({ target }: Event): boolean => (target as Element).matches('.tile');
  const choose = (event: MouseEvent): void => {
    if (isOnTile(event)) return;
    const chosen = wireUnder(view, event);
    view.set(chosen.length > 0 ? { chosen, pointed: [] } : { pointed: [] });
  };
  // A finger leaves as soon as it lifts, and its tile should stay on show until the next touch.
  const leave = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') pointAt(view, []);
  };
  return html`<div class="network after-transport">
    <div class="row">
      Hidden layers ${layerStepper(view)}
      <span class="note">Click an input to use it, or a line to edit it</span>
    </div>
    <div class="heads ${maps.length > 5 ? 'crowded' : ''}">
      ${maps.map((_, column) => columnHead(view, column))}
    </div>
    <div
      class="wiring showcase ${pointedWire(view) ? 'on-wire' : ''}"
      ${cssVars({ '--of-width': ofWidth, '--of-height': ofHeight })}
      @pointermove=${(event: PointerEvent) => isOnTile(event) || pointAt(view, wireUnder(view, event))}
      @pointerleave=${leave}
      @click=${choose}
    >
      ${plot({
        description: describe(view),
        bare: true,
        x: { label: '', domain: [0, 1] },
        y: { label: '', domain: [1, 0] },
        draw: (painter) => drawNetwork(painter, view),
      })}
      ${maps.map((tiles, column) => tiles.map((_, row) => tileButton(view, [column, row])))}
    </div>
    ${legend([
      { label: 'Positive weight', color: 1, mark: 'line' },
      { label: 'Negative', color: 0, mark: 'dash' },
      { label: 'Bias (hollow if negative)', color: 'train' },
    ])}
    ${weightEditor(view)}
  </div>`;
}
