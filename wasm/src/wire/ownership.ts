import { mapValues, type Wire, type WireRecord } from './types.ts';

const borrowed = new WeakSet<ArrayBufferView>();

/** Marks a user's array that a wire value holds without a copy. */
export function borrow<View extends ArrayBufferView>(view: View): View {
  borrowed.add(view);
  return view;
}

/** A deep copy of a value from the core. For a small one, `structuredClone` is several times slower. */
export function copyOf(wire: Wire): Wire {
  if (typeof wire !== 'object' || wire === null) return wire;
  if (ArrayBuffer.isView(wire)) return Uint8Array.prototype.slice.call(wire) as unknown as Wire;
  return Array.isArray(wire) ? wire.map(copyOf) : mapValues(wire as WireRecord, copyOf);
}

/** Puts copies in place of borrowed arrays, and lists the buffers, now safe to give to a worker. */
export function takeBuffers(wire: unknown, buffers: ArrayBuffer[] = []): ArrayBuffer[] {
  if (typeof wire !== 'object' || wire === null) return buffers;
  const parts = wire as Record<string, unknown>;
  for (const [name, part] of Object.entries(parts)) {
    if (ArrayBuffer.isView(part)) {
      // Not slice(), which on a Node Buffer shares the memory.
      const copy = Uint8Array.prototype.slice.bind(part as Uint8Array);
      const owned = borrowed.has(part) ? copy() : part;
      parts[name] = owned;
      buffers.push(owned.buffer as ArrayBuffer);
    } else {
      takeBuffers(part, buffers);
    }
  }
  return buffers;
}
