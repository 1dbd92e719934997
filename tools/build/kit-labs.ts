import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Rolldown } from 'vite';
import { isApplication } from '../../web/src/catalogue.ts';
import { entryChunks, type KitLab } from '../../web/src/export/kit.ts';
import { dataFileOf } from './datasets.ts';

/** Works out from the built code what each lab needs, so that no lab has a list to keep. */

type Chunk = Rolldown.OutputChunk;

/** Large readers that the library can load, but few labs call. */
const readers = { readMail: 'mail/read-mail.ts', readRatings: 'ratings/read-ratings.ts' };

function sourcesOf(chunk: Chunk): string[] {
  return chunk.moduleIds.filter((id) => /^[^\0?]+\.ts$/.test(id)).map((id) => relative('.', id));
}

function chunksFrom(
  all: Chunk[],
  roots: string[],
  isUnwanted: (source: string) => boolean,
): Chunk[] {
  const byName = new Map(all.map((chunk) => [chunk.fileName, chunk]));
  const found = new Set(roots.map((name) => byName.get(name)!));
  for (const { imports, dynamicImports } of found) {
    for (const name of imports) found.add(byName.get(name)!);
    for (const chunk of dynamicImports.map((name) => byName.get(name)!))
      if (!sourcesOf(chunk).some(isUnwanted)) found.add(chunk);
  }
  return [...found];
}

/** The text of the pages' and the labs' own sources among these chunks. */
function webSourcesIn(chunks: Chunk[]): string {
  const sources = chunks.flatMap(sourcesOf).filter((path) => path.startsWith('web/'));
  return sources.map((path) => readFileSync(path, 'utf8')).join('\n');
}

function chunksOf(id: string, all: Chunk[]): Chunk[] {
  const roots = [entryChunks.page, entryChunks.scorm, entryChunks.worker];
  const isForeign = (source: string): boolean =>
    source === 'web/src/element/builder/builder.ts' ||
    (/^web\/labs\/([^/]+)\/(lab|compute)\.ts$/.exec(source)?.[1] ?? id) !== id;
  const text = webSourcesIn(chunksFrom(all, roots, isForeign));
  const unused = Object.entries(readers).flatMap(([name, file]) =>
    text.includes(name) ? [] : [`wasm/src/data/${file}`],
  );
  return chunksFrom(all, roots, (source) => isForeign(source) || unused.includes(source));
}

/** `datasets` are those of the manifest, which go in only if a set-up can reach them. */
export function kitLab(id: string, all: Chunk[], assets: string[], datasets: string[]): KitLab {
  const chunks = chunksOf(id, all);
  const code = chunks.map((chunk) => chunk.code).join('\n');
  const text = webSourcesIn(chunks);
  function isNeeded(file: string): boolean {
    const data = dataFileOf(file)?.name;
    // One shared chunk lists every data file, so the lab's sources must name it.
    if (data !== undefined) return !datasets.includes(data) && text.includes(data);
    return !file.endsWith('.wasm') && code.includes(file);
  }
  const module = isApplication(id) ? /^occam-.*\.wasm$/ : /^foundations-.*\.wasm$/;
  return {
    chunks: chunks
      .map(({ fileName }) => fileName)
      .filter((name) => name !== entryChunks.page && name !== entryChunks.scorm),
    module: assets.find((file) => module.test(file))!,
    files: assets.filter(isNeeded),
  };
}
