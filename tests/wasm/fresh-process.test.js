import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KNeighborsRegressor } from 'occam-ml';
import { expect, onTestFinished, test } from 'vitest';
import { inFreshProcess } from '../support/process.js';
import { seeded } from '../support/random.js';

test('init can fail, be tried again, and be called twice', async () => {
  const codes = await inFreshProcess(async ({ init, makePipeline, StandardScaler }, codeOf) => {
    const pipeline = makePipeline(new StandardScaler()).setParams({
      standardscaler__withStd: false,
    });
    return [
      await codeOf(() => pipeline.fit([1, 2])),
      await codeOf(() => init({ wasmUrl: 'dist/missing.wasm' })),
      await codeOf(() => init({ wasmUrl: 'package.json' })),
      await codeOf(() => Promise.all([init({ wasmUrl: 'dist/occam.wasm' }), init()])),
      await codeOf(() => pipeline.fit([1, 2])),
      await codeOf(init),
      pipeline.transform([4]).data[0],
    ];
  });
  expect(codes).toEqual([
    'not-initialized',
    'load-failed',
    'load-failed',
    'none',
    'none',
    'none',
    2.5,
  ]);
});

test('background work needs no init, and the process then ends by itself', async () => {
  const best = await inFreshProcess(async ({ GridSearchCV, KMeans }) => {
    const search = new GridSearchCV(new KMeans(), { nClusters: [1, 2] }, { cv: 3 });
    return (await search.fitAsync([0, 0.1, 0.2, 9, 9.1, 9.2])).bestParams;
  });
  expect(best).toEqual({ nClusters: 2 });
});

test('a 50 MB model loads as the first call', async () => {
  const { normal } = seeded(1);
  const [rows, cols] = [48_000, 100];
  const data = Float64Array.from({ length: rows * cols }, normal);
  const y = Float64Array.from({ length: rows }, (_, i) => i);
  const json = JSON.stringify(
    new KNeighborsRegressor({ nNeighbors: 1 }).fit({ data, rows, cols }, y),
  );
  expect(json.length).toBeGreaterThan(50e6);
  const folder = mkdtempSync(join(tmpdir(), 'occam-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'model.json'), json);
  const nearest = await inFreshProcess(
    async ({ init, load }, _, { file, row }) => {
      await init();
      return load(process.getBuiltinModule('fs').readFileSync(file, 'utf8')).predict([row])[0];
    },
    { file: join(folder, 'model.json'), row: [...data.subarray(7 * cols, 8 * cols)] },
  );
  expect(nearest).toBe(7);
});

test('a killed worker fails its fit, and is replaced', async () => {
  const outcome = await inFreshProcess(async ({ MLPRegressor, StandardScaler }, codeOf) => {
    let worker;
    process.on('worker', (started) => (worker = started));
    const endless = new MLPRegressor({ maxIter: 1e9, tol: 0, nIterNoChange: 1e9 });
    const duringWork = await codeOf(() =>
      endless.fitAsync([1, 2], [1, 2], { onProgress: () => worker.terminate() }),
    );
    await new StandardScaler().fitAsync([1, 3]);
    worker.ref();
    await worker.terminate();
    return [duringWork, (await new StandardScaler().fitAsync([1, 3])).mean[0]];
  });
  expect(outcome).toEqual(['worker-failed', 2]);
});

test.each(['throws', 'reports an error'])(
  'where a new Worker %s, work runs on this thread',
  async (how) => {
    const outcome = await inFreshProcess(async (occam, codeOf, throws) => {
      globalThis.Worker = class extends EventTarget {
        constructor() {
          super();
          if (throws) throw new Error('Workers are forbidden here.');
          setTimeout(() => this.dispatchEvent(new Event('error')));
        }
        terminate() {}
      };
      const column = [1, 2, 3, 4, 5, 6];
      const network = new occam.MLPRegressor({ maxIter: 3 });
      const scores = await occam.crossValScoreAsync(network, column, column, { cv: 3 });
      const isSame =
        String(scores) === String(occam.crossValScore(network, column, column, { cv: 3 }));
      // The timer fires only if the work lets this thread go between steps.
      const stopper = new AbortController();
      setTimeout(() => stopper.abort(), 50);
      network.setParams({ maxIter: 1e9, tol: 0, nIterNoChange: 1e9 });
      return [
        isSame,
        await codeOf(() => network.fitAsync(column, column, { signal: stopper.signal })),
      ];
    }, how === 'throws');
    expect(outcome).toEqual([true, 'aborted']);
  },
);

test('running out of memory leaves the module and its models usable', async () => {
  const outcome = await inFreshProcess(async ({ init, KMeans, StandardScaler }, codeOf) => {
    // Stands in for a device with 64 MB to spare.
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * 65_536 > 64e6) throw new RangeError('No more memory.');
      return grow.call(this, pages);
    };
    await init();
    const scaler = new StandardScaler().fit([1, 3]);
    const [huge, large] = [1e7, 4e6].map((length) => new Uint8Array(length));
    return [
      await codeOf(() => scaler.fit(huge)),
      await codeOf(() => scaler.transform(large)),
      await codeOf(() => new KMeans().fit(large)),
      await codeOf(() => scaler.fit({ data: [], rows: 1e6, cols: 1e6 })),
      scaler.transform(large.subarray(0, 1e6)).data[0],
    ];
  });
  expect(outcome).toEqual(['out-of-memory', 'out-of-memory', 'out-of-memory', 'too-large', -2]);
});
