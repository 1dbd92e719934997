/** A network's weights as plain lists, and the learner's changes to them. */

export interface Weights {
  /** By layer, then by the input, then by the neuron. */
  coefs: number[][][];
  intercepts: number[][];
}

/** One weight. Layer 0 is the first after the inputs. */
export interface Wire {
  layer: number;
  to: number;
  /** The place of its input in the layer before, or `bias`. */
  from: number;
}

export const bias = -1;

/** A weight that is set by hand once `epoch` epochs are done. */
export interface Edit extends Wire {
  epoch: number;
  value: number;
}

export const numbersPerEdit = 5;
export const maxEdits = 500;

/** Undefined if the network has no such weight. */
export function weightAt(weights: Weights, { layer, to, from }: Wire): number | undefined {
  return from === bias ? weights.intercepts[layer]?.[to] : weights.coefs[layer]?.[from]?.[to];
}

export function isSameWire(a: Wire, b: Wire | undefined): boolean {
  return a.layer === b?.layer && a.to === b.to && a.from === b.from;
}

export function editsOf(flat: readonly number[]): Edit[] {
  return Array.from({ length: flat.length / numbersPerEdit }, (_, index) => {
    const [epoch, layer, to, from, value] = flat.slice(numbersPerEdit * index);
    return { epoch, layer, to, from, value };
  });
}

/** Later edits are dropped: they were made to a network that will no longer arise. */
export function withEdit(flat: readonly number[], edit: Edit): number[] {
  const kept = editsOf(flat).filter(
    (old) => old.epoch < edit.epoch || (old.epoch === edit.epoch && !isSameWire(old, edit)),
  );
  return [...kept, edit]
    .slice(-maxEdits)
    .flatMap(({ epoch, layer, to, from, value }) => [epoch, layer, to, from, value]);
}

export function edited(weights: Weights, edits: readonly Edit[]): Weights {
  const copy = structuredClone(weights);
  for (const { layer, to, from, value } of edits) {
    (from === bias ? copy.intercepts[layer] : copy.coefs[layer][from])[to] = value;
  }
  return copy;
}
