/**
 * Gives `wire` an array that the binding has written straight into the module's memory. Fresh
 * memory costs more than the copying, so the array is made only if something else reads it.
 */
export function withDeferred<
  Base extends object,
  Name extends string,
  Items extends Float64Array | Uint8Array,
>(
  wire: Base,
  name: Name,
  allocate: () => Items,
  write: (target: Items) => Items,
): Base & Record<Name, Items> {
  let copy: Items | undefined;
  return Object.defineProperties(wire, {
    [name]: {
      enumerable: true,
      get: () => (copy ??= write(allocate())),
      set(items: Items) {
        copy = items;
      },
    },
    // Not enumerable, so that it stays behind when the value is spread or sent to a worker.
    writeTo: { value: (target: Items) => (copy ? target.set(copy) : write(target)) },
  }) as Base & Record<Name, Items>;
}
