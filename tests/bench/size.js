import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const kilobytes = (bytes) => Math.round(gzipSync(bytes).length / 1000);

/** What a page downloads to use every class. The workers' script comes later, with `fitAsync`. */
export function describeSize() {
  const { outputFiles } = buildSync({
    entryPoints: ['dist/index.js'],
    external: ['./script-*'],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  });
  const [module, script] = [readFileSync('dist/occam.wasm'), outputFiles[0].contents].map(
    kilobytes,
  );
  return `The library is ${module + script} KB gzipped: ${module} for the module and ${script} for its JavaScript.`;
}
