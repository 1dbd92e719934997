import { readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import manifest from '../../data/manifest.json' with { type: 'json' };
import { entries } from '../../web/src/catalogue.ts';
import { kitPath, type Kit } from '../../web/src/export/kit.ts';
import { dataFileOf } from './datasets.ts';
import { isStale, listFiles } from './files.ts';
import { kitLab } from './kit-labs.ts';
import { noticesFor } from './notices.ts';
import { portableScripts } from './portable-scripts.ts';
import { classicScript } from './site-scripts.ts';

const read = (path: string): string => readFileSync(path, 'utf8');

/** A licence is named after a data set, or after the package that it came from. */
function datasetsIn(assets: string[], licences: string[]): Kit['datasets'] {
  const described = Object.entries(manifest).map(([name, { title, credit, source, terms }]) => [
    name,
    {
      files: assets.filter((file) => dataFileOf(file)?.name === name),
      notice: `${title}. Credit: ${credit}. Source: ${source}. Terms: ${terms}`,
      licences: licences.filter((licence) => licence === name || source.includes(licence)),
    },
  ]);
  return Object.fromEntries(described);
}

function widgetModule(): string {
  const entryPoints = ['web/src/standalone/widget.ts'];
  return buildSync({ entryPoints, format: 'esm', target: 'es2022', write: false }).outputFiles[0]
    .text;
}

/** The parts of every exported file, beside the site. One build serves all the labs. */
export async function buildKit(): Promise<void> {
  const path = `dist/site/${kitPath}`;
  if (!isStale(path, ['dist/site/index.html'])) return;
  const found = new Set<string>();
  const chunks = await portableScripts({
    home: 'standalone',
    input: {
      page: resolve('web/src/standalone/page.ts'),
      scorm: resolve('web/src/standalone/scorm.ts'),
      describe: resolve('web/src/standalone/describe.ts'),
      worker: resolve('web/src/worker.ts'),
    },
    output: {
      format: 'cjs',
      dynamicImportInCjs: false,
      strict: true,
      entryFileNames: '[name].js',
      chunkFileNames: '[name]-[hash].js',
    },
    assets: found,
  });
  const assets = [...found].toSorted();
  const licences = Object.fromEntries(
    listFiles('data/licences').map((file) => [basename(file, '.txt'), read(file)]),
  );
  const datasets = datasetsIn(assets, Object.keys(licences));
  const kit: Kit = {
    version: 1,
    chunks: Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
    labs: Object.fromEntries(
      entries.map(({ id }) => [id, kitLab(id, chunks, assets, Object.keys(datasets))]),
    ),
    datasets,
    licences,
    notices: [
      `Occam\n\n${read('LICENSE')}`,
      read('web/fonts/LICENSE.txt'),
      noticesFor(chunks.flatMap(({ moduleIds }) => moduleIds.filter((id) => id[0] !== '\0'))),
    ].join('\n'),
    boot: await classicScript('web/src/standalone/boot.ts', {}),
    widget: widgetModule(),
  };
  writeFileSync(path, JSON.stringify(kit));
}
