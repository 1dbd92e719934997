import { readFileSync, readdirSync } from 'node:fs';
import manifest from '../../data/manifest.json' with { type: 'json' };
import { generateCredits } from '../generate/credits.ts';
import { listFiles, writeIfChanged } from './files.ts';

export type Datasets = Record<string, { file: string }>;

/** A data file is `NAME.KIND-HASH.gzip`, and a few of its columns `NAME.narrow.KIND-HASH.gzip`. */
export function dataFileOf(file: string): { name: string; isWhole: boolean } | undefined {
  const [, name, narrow] = /^([^.]+)(\.narrow)?\..*\.gzip$/.exec(file) ?? [];
  return name ? { name, isWhole: !narrow } : undefined;
}

/** Writes the data's terms to `dist/data/`, and finds each set's file among those of the site. */
export function packDatasets(): Datasets {
  const assets = readdirSync('dist/site/assets').filter((file) => dataFileOf(file)?.isWhole);
  const datasets: Datasets = {};
  for (const [name, about] of Object.entries(manifest)) {
    const file = assets.find((asset) => dataFileOf(asset)?.name === name);
    if (file) datasets[name] = { ...about, file: `../site/assets/${file}` };
  }
  writeIfChanged('dist/data/manifest.json', JSON.stringify(datasets, null, 2));
  writeIfChanged('docs/credits.md', generateCredits());
  for (const path of listFiles('data/licences')) writeIfChanged(`dist/${path}`, readFileSync(path));
  return datasets;
}

/** What data/shipped.ts becomes, in `dist/`. Vite and webpack copy a file that is named this way. */
export function shippedModule(datasets: Datasets): string {
  const rows = Object.entries(datasets).map(([name, about]) => {
    const locate = `() => new URL("${about.file.replace('../', './')}", import.meta.url)`;
    return `"${name}": ${JSON.stringify(about).replace(/}$/, `, locate: ${locate} }`)}`;
  });
  return `export const shipped = {${rows.join(',\n')}};`;
}
