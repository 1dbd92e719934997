import type { TypeSchema } from '../schema.ts';
import { Matrix, SparseMatrix } from '../values.ts';
import { fromLabels } from './labels.ts';
import { fromTable } from './table.ts';
import { fromTexts } from './texts.ts';
import { isTagged, mapValues, type Tagged, type Wire } from './types.ts';

function fromTagged(wire: Tagged, type?: TypeSchema): unknown {
  if (wire.$ === 'matrix') return new Matrix(wire.data as Float64Array, wire.rows, wire.cols);
  if (wire.$ === 'sparse') return new SparseMatrix(wire.data, wire.indices, wire.indptr, wire.cols);
  if (wire.$ === 'table') return fromTable(wire);
  if (wire.$ === 'labels') return fromLabels(wire);
  const texts = fromTexts(wire);
  if (type?.kind !== 'vocabulary') return texts;
  // No prototype, so that a word such as "constructor" is found only if it was seen.
  const columns: Record<string, number> = Object.create(null);
  texts.forEach((term, column) => (columns[term] = column));
  return columns;
}

/** The public form of a value from the core. It shares the wire value's arrays. */
export function fromWire(wire: Wire, type?: TypeSchema): unknown {
  if (typeof wire !== 'object' || wire === null || ArrayBuffer.isView(wire)) return wire;
  if (Array.isArray(wire)) return wire.map((item) => fromWire(item));
  return isTagged(wire) ? fromTagged(wire, type) : mapValues(wire, (value) => fromWire(value));
}
