import { SVC, StandardScaler, type Frame } from 'occam-ml';
import type { Moment, Run } from '../../src/compute/run.ts';
import type { Grid, Pair } from '../../src/plot/types.ts';
import {
  classified,
  classifiedData,
  requireKnownClasses,
  requireTwoClasses,
  type Classified,
} from '../../src/points/classify.ts';
import { gridOver } from '../../src/points/grid.ts';
import { labelsOf, makePoints, positionsOf } from '../../src/points/make.ts';
import { sourceOf } from '../../src/points/sources.ts';
import { sliceOf, type Picked } from './bumps.ts';
import { nearestLandmark, placeOf, scaled } from './geometry.ts';
import { optionsOf } from './kernels.ts';
import { marginOf, type Landmark, type Margin } from './margin.ts';
import { scriptsFor } from './scripts.ts';
import { probePlace, type Settings } from './settings.ts';

export interface PointScene extends Classified, Margin {
  part: 'points';
  /** f over the plot, and at the probe. */
  grid: Grid;
  probeScore: number;
  /** The kernel sees (x − mean) / scale. */
  mean: Pair;
  scale: Pair;
  /** For the linear kernel. */
  w: Pair | undefined;
  /** The landmark that was picked, if it is still one, and otherwise the nearest to the probe. */
  picked: Picked;
}

/** Real measurements are standardised, since a kernel mixes their units. Simulated ones have none. */
export function scalerFor(settings: Settings): StandardScaler {
  const isReal = sourceOf(settings).dataset !== undefined;
  return new StandardScaler({ withMean: isReal, withStd: isReal });
}

export async function separatePoints(
  settings: Settings,
): Promise<Run<Settings, PointScene, Frame<SVC>>> {
  const { space, dataset } = sourceOf(settings);
  const data = await makePoints(settings);
  requireKnownClasses(data, 2);
  requireTwoClasses(data);
  const { points, train } = data;
  const scaler = scalerFor(settings).fit(positionsOf(train));
  const [X, everyPoint] = [train, points].map((rows) => scaler.transform(positionsOf(rows)));
  // Narrow bumps would slip between the nodes of the usual grid.
  const cols = settings.kernel === 'rbf' && settings.sigma < 0.3 ? 160 : 80;

  const units: Pick<PointScene, 'mean' | 'scale'> = {
    mean: dataset ? [scaler.mean[0], scaler.mean[1]] : [0, 0],
    scale: dataset ? [scaler.scale[0], scaler.scale[1]] : [1, 1],
  };

  function pick(model: SVC, landmarks: Landmark[], now: Settings): Picked {
    const layout = { points, landmarks };
    const placed = landmarks.map((each) => ({
      ...each,
      place: scaled(units, placeOf(layout, each)),
    }));
    const chosen =
      landmarks.find(({ index }) => index === now.landmark) ??
      nearestLandmark(layout, probePlace(now));
    const picked = placed[landmarks.indexOf(chosen)];
    const probe = scaled(units, probePlace(now));
    return {
      ...chosen,
      kernel: model.kernelValues([probe], [picked.place]).data[0],
      likeness: gridOver(
        space,
        (nodes) => model.kernelValues(scaler.transform(nodes), [picked.place]).data,
        cols,
      ),
      slice: sliceOf(model, placed, picked, probe),
    };
  }

  function scene({ frame, settings: now }: Moment<Settings, Frame<SVC>>): PointScene {
    const { model } = frame;
    const f = (rows: typeof X): Float64Array => model.decisionFunction(rows) as Float64Array;
    const margin = marginOf(frame, points, [...f(everyPoint)]);
    return {
      part: 'points',
      ...classified(points, model.predict(everyPoint)),
      ...margin,
      ...units,
      picked: pick(model, margin.landmarks, now),
      grid: gridOver(space, (nodes) => f(scaler.transform(nodes)), cols),
      probeScore: f(scaler.transform([[...probePlace(now)]]))[0],
      w: model.coef ? [model.coef.data[0], model.coef.data[1]] : undefined,
    };
  }

  return {
    frames: new SVC(optionsOf(settings)).steps(X, labelsOf(train)),
    scene,
    takeAway(moment) {
      const shown = scene(moment);
      return {
        ...classifiedData(shown, settings.own),
        model: moment.frame.model,
        ...scriptsFor(moment, shown, dataset !== undefined),
      };
    },
  };
}
