import { build, type BuildOptions, type Plugin } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import { minifySync } from 'vite';
import type { Schema } from '../../wasm/src/schema.ts';
import { generateClasses } from '../generate/classes.ts';
import { generateReference } from '../generate/reference.ts';
import { buildWasm } from './cmake.ts';
import { packDatasets, shippedModule, type Datasets } from './datasets.ts';
import { writeEmbeddingEntries } from './embedding.ts';
import { isStale, listFiles, writeIfChanged } from './files.ts';
import { noticesFor } from './notices.ts';
import { runPackage } from './shell.ts';

const glueTypes = `export default function createModule(options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<unknown>;
`;

const bundling = {
  bundle: true,
  target: 'es2022',
  charset: 'utf8',
  logLevel: 'error',
} satisfies BuildOptions;

const linked = (file: string): Buffer<ArrayBuffer> => readFileSync(`build/wasm/wasm/${file}`);

/** Another link of the library's objects, which must run under the library's own glue. */
function otherModule(name: string): Buffer<ArrayBuffer> {
  const glue = String(linked(`${name}.js`)).replaceAll(`${name}.wasm`, 'occam.wasm');
  if (glue !== String(linked('occam.js')))
    throw new Error(`${name}.wasm no longer has the imports and exports of occam.wasm.`);
  return linked(`${name}.wasm`);
}

async function generateFromModule(): Promise<Schema> {
  writeIfChanged('wasm/generated/glue.js', linked('occam.js'));
  writeIfChanged('wasm/generated/glue.d.ts', glueTypes);

  const { engine, instantiate, unwrap } = await import('../../wasm/src/engine/binding.ts');
  await instantiate(await WebAssembly.compile(otherModule('described')));
  const schema = unwrap(engine().binding.schema());
  const files = generateClasses(schema);
  for (const [path, code] of files) writeIfChanged(`wasm/generated/${path}`, code);
  for (const path of listFiles('wasm/generated/classes', 'wasm/generated/functions')) {
    if (!files.has(path.replace('wasm/generated/', ''))) rmSync(path);
  }
  return schema;
}

/** What background/script.ts holds: the script of the library's own workers. */
export async function workerScript(): Promise<{ WORKER_SCRIPT: string }> {
  const { outputFiles } = await build({
    ...bundling,
    entryPoints: ['wasm/src/background/entry.ts'],
    format: 'iife',
    minify: true,
    write: false,
    // The glue reads it, but a classic script has none, and a worker is sent its module.
    define: { 'import.meta.url': '"about:blank"' },
  });
  return { WORKER_SCRIPT: JSON.stringify(outputFiles[0].text) };
}

const withDatasets = (datasets: Datasets): Plugin => ({
  name: 'shipped-datasets',
  setup: (bundler) =>
    bundler.onLoad({ filter: /data.shipped\.ts$/ }, () => ({ contents: shippedModule(datasets) })),
});

async function bundle(datasets: Datasets): Promise<void> {
  for (const file of listFiles('dist').filter((path) => /^dist.[^/\\]+\.js$/.test(path)))
    rmSync(file);
  const { outputFiles, metafile } = await build({
    ...bundling,
    metafile: true,
    entryPoints: {
      index: 'wasm/src/index.ts',
      worker: 'wasm/src/worker/index.ts',
      data: 'wasm/src/data/index.ts',
      embed: 'wasm/src/embed.ts',
    },
    format: 'esm',
    splitting: true,
    outdir: 'dist',
    write: false,
    define: await workerScript(),
    plugins: [withDatasets(datasets)],
  });
  writeEmbeddingEntries(datasets);
  writeIfChanged('dist/third-party-licences.txt', noticesFor(Object.keys(metafile.inputs)));
  // Classes keep their names for the console. esbuild's way to do that would defeat tree shaking.
  const mangle = { toplevel: true, keepNames: { class: true, function: false } };
  const compress = { target: bundling.target, keepNames: mangle.keepNames };
  for (const { path, text } of outputFiles) {
    writeIfChanged(path, minifySync(path, text, { module: true, mangle, compress }).code);
  }
}

/** C++ to WebAssembly, and from that the typed classes. */
export async function buildModule(): Promise<Schema> {
  buildWasm('described', 'occam', 'foundations');
  writeIfChanged('dist/occam.wasm', linked('occam.wasm'));
  writeIfChanged('wasm/generated/foundations.wasm', otherModule('foundations'));
  return generateFromModule();
}

/** The bundles, their declarations and the reference. The site comes first, as it holds the data. */
export async function buildLibrary(schema: Schema): Promise<void> {
  const datasets = packDatasets();
  const sources = ['wasm/src', 'wasm/generated'];
  const others = ['tools/build', 'wasm/licences.txt', 'dist/data/manifest.json'];
  if (isStale('dist/index.js', [...sources, ...others])) await bundle(datasets);
  if (isStale('dist/types/src/index.d.ts', sources)) {
    rmSync('dist/types', { recursive: true, force: true });
    runPackage('tsc', ['-p', 'wasm', '--noCheck']);
  }
  writeIfChanged('docs/reference.md', generateReference(schema, 'dist/types/src'));
}
