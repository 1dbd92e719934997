import { PCA } from 'occam-ml';
import { loadTable } from '../../src/compute/datasets.ts';
import { memo } from '../../src/compute/memo.ts';
import { finished, type Run } from '../../src/compute/run.ts';
import { digitOf, digitsShown, maxComponents, type Settings } from './settings.ts';
import { keptScripts, spectrumOf, type Spectrum } from './variance.ts';

/** Each picture is 28 × 28 pixels of ink from 0 to 1, row by row. */
export interface DigitScene extends Spectrum {
  part: 'digits';
  trainCount: number;
  mean: Float32Array;
  /** The first few components. */
  components: Float32Array[];
  originals: Float32Array[];
  rebuilt: Float32Array[];
  labels: number[];
  /** The chosen digit, rebuilt from more and more components. */
  stages: { k: number; pixels: Float32Array }[];
  /** Its place along the first two components. */
  z: number[];
}

const mostRows = 1250;
const stageCounts = [1, 2, 5, 10, 20, 50, 100, 300];

const pixelsOf = (row: ArrayLike<number>): Float32Array => Float32Array.from(row);
/** To two decimals, which keeps the scripts that hold them short. */
const inkOf = (row: number[]): number[] => row.map((level) => Math.round(level / 2.55) / 100);

const fitDigits = memo(async (digit: number) => {
  const table = await loadTable('mnist');
  const rows = [...table.y.keys()]
    .filter((row) => digit < 0 || table.y[row] === digit)
    .slice(0, mostRows);
  // The file is already shuffled.
  const trainCount = Math.round(0.8 * rows.length);
  const [X, Xtest] = [rows.slice(0, trainCount), rows.slice(trainCount)].map((part) =>
    part.map((row) => inkOf(table.X[row])),
  );
  const model = await new PCA().fitAsync(X);
  return {
    X,
    Xtest,
    labels: rows.map((row) => Number(table.y[row])),
    model,
    spectrum: spectrumOf(model, Xtest, maxComponents),
    components: model.components.toArray().slice(0, 24).map(pixelsOf),
  };
}, 2);

export async function rebuildDigits({ digit }: Settings): Promise<Run<Settings, DigitScene>> {
  const { X, Xtest, labels, model, spectrum, components } = await fitDigits(digitOf(digit));
  const countOf = ({ keep, share, k }: Settings): number =>
    keep === 'count'
      ? k
      : spectrum.trainKept.findIndex((kept) => kept >= share) + 1 || maxComponents;
  const buildUp = memo((row: number) => ({
    stages: stageCounts.map((k) => ({
      k,
      pixels: pixelsOf(model.reconstruct([Xtest[row]], k).data),
    })),
    z: [...model.transform([Xtest[row]]).data.subarray(0, 2)],
  }));

  return {
    frames: [finished(model)],

    scene({ settings }) {
      const k = countOf(settings);
      const rows = Array.from(
        { length: digitsShown },
        (_, place) => (digitsShown * settings.page + place) % Xtest.length,
      );
      const originals = rows.map((row) => Xtest[row]);
      return {
        part: 'digits',
        ...spectrum,
        ...buildUp(rows[settings.chosen]),
        k,
        trainCount: X.length,
        mean: pixelsOf(model.mean),
        components,
        originals: originals.map(pixelsOf),
        rebuilt: model.reconstruct(originals, k).toArray().map(pixelsOf),
        labels: rows.map((row) => labels[X.length + row]),
      };
    },

    takeAway({ settings }) {
      const k = countOf(settings);
      const kept = new PCA({ nComponents: k }).fit(X);
      const Z = kept.transform([...X, ...Xtest]).toArray();
      return {
        table: {
          columns: ['digit', 'held_out', ...Z[0].map((_, index) => `z${index + 1}`)],
          rows: Z.map((z, row) => [labels[row], row >= X.length, ...z]),
        },
        model: kept,
        variables: { X, Xtest },
        ...keptScripts(settings.keep === 'share' ? settings.share : k),
      };
    },
  };
}
