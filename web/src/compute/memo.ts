/** Remembers the last few results of `work`, by its arguments as JSON. A failure is forgotten. */
export function memo<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  size = 1,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (results.has(key)) return results.get(key)!;
    const result = work(...args);
    if (result instanceof Promise) result.catch(() => results.delete(key));
    results.set(key, result);
    if (results.size > size) results.delete(results.keys().next().value!);
    return result;
  };
}
