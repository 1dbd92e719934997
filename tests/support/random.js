/** A seeded source of test data, apart from the generator under test. */
export function seeded(seed) {
  let state = seed >>> 0;
  const uniform = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  const below = (count) => Math.floor(uniform() * count);
  const matrix = (rows, cols, draw = normal) =>
    Array.from({ length: rows }, () => Array.from({ length: cols }, () => draw()));
  return { uniform, normal, below, matrix };
}
