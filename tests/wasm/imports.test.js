import { readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

function importsOf(file) {
  const named = readFileSync(file, 'utf8').matchAll(/(?:#include|from|import\(?) ?["'](.+?)["']/g);
  return Array.from(named, ([, path]) =>
    path.startsWith('.') ? posix.join(file, '..', path) : `core/${path}`,
  );
}

/** For each file or folder directly in `root`, the others that it imports, if only for types. */
function graphOf(root) {
  const partOf = (path) => path.slice(root.length + 1).split('/')[0];
  const graph = new Map(readdirSync(root).map((part) => [part, new Set()]));
  for (const name of readdirSync(root, { recursive: true })) {
    if (!/\.(ts|h|cpp)$/.test(name)) continue;
    const file = `${root}/${name}`;
    for (const path of importsOf(file).filter((each) => each.startsWith(`${root}/`))) {
      const [from, to] = [file, path].map(partOf);
      if (to !== from && graph.has(to)) graph.get(from).add(to);
    }
  }
  return graph;
}

function leadsBack(graph, start) {
  const reached = new Set(graph.get(start));
  for (const part of reached) graph.get(part).forEach((next) => reached.add(next));
  return reached.has(start);
}

test.each(['core/occam', 'wasm/src', 'wasm/src/data', 'web/src', 'web/labs', 'tools'])(
  'imports run one way among the parts of %s',
  (root) => {
    const graph = graphOf(root);
    expect(graph.size).toBeGreaterThan(3);
    expect([...graph.keys()].filter((part) => leadsBack(graph, part))).toEqual([]);
  },
);
