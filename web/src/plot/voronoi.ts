import { Delaunay } from 'd3-delaunay';
import type { Pair, Space } from './types.ts';

/** For each site, the polygon of the places nearest to it. A repeated site's is empty. */
export function voronoiCells(sites: readonly Pair[], { x, y }: Space): Pair[][] {
  // A little larger than the plot, so that the outer edges do not show.
  const bounds = [x.domain[0] - 1, y.domain[0] - 1, x.domain[1] + 1, y.domain[1] + 1] as const;
  const diagram = Delaunay.from(sites as [number, number][]).voronoi([...bounds]);
  return sites.map((_, index) => diagram.cellPolygon(index) ?? []);
}
