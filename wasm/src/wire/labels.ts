import { OccamError, show } from '../errors.ts';
import type { Label } from '../values.ts';
import type { WireLabels } from './types.ts';

export function isLabel(value: unknown): value is Label {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

export function toLabels(list: ArrayLike<unknown>, path: string): WireLabels {
  const codeOf = new Map<unknown, number>();
  const classes: Label[] = [];
  const codes = new Int32Array(list.length);
  for (let row = 0; row < list.length; row++) {
    const label = list[row];
    let code = codeOf.get(label);
    if (code === undefined) {
      if (!isLabel(label)) {
        const allowed = 'Only finite numbers, strings and booleans are allowed.';
        throw new OccamError('bad-input', `${path} has ${show(label)} at row ${row}. ${allowed}`);
      }
      code = classes.push(label) - 1;
      codeOf.set(label, code);
    }
    codes[row] = code;
  }
  return { $: 'labels', classes, codes };
}

export function fromLabels({ classes, codes }: WireLabels): Label[] {
  const labels: Label[] = [];
  for (let row = 0; row < codes.length; row++) labels.push(classes[codes[row]]);
  return labels;
}
