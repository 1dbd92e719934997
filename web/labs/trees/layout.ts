/** Where the nodes of a tree go. A tree is each node's first child, and the second follows it. */

export interface Place {
  /** From 0 at the left to 1 at the right. */
  across: number;
  depth: number;
  /** −1 at the root. */
  parent: number;
}

/** Leaves are evenly spaced, and each question is midway between its children. */
export function placesOf(plan: ArrayLike<number>): Place[] {
  const places: Place[] = [];
  const leafCount = (plan.length + 1) / 2;
  let leavesPlaced = 0;
  const visit = (node: number, depth: number, parent: number): number => {
    const child = plan[node];
    const across =
      child < 0
        ? (leavesPlaced++ + 0.5) / leafCount
        : (visit(child, depth + 1, node) + visit(child + 1, depth + 1, node)) / 2;
    places[node] = { across, depth, parent };
    return across;
  };
  visit(0, 0, -1);
  return places;
}

/** The nodes from the root down to this one. */
export function pathTo(places: readonly Place[], node: number): number[] {
  return node < 0 ? [] : [...pathTo(places, places[node].parent), node];
}

/** Nudges a row of boxes, given from left to right, until none overlaps or sticks out. */
export function separate(row: readonly { x: number; width: number }[], room: number): void {
  let edge = 0;
  for (const box of row) {
    box.x = Math.max(box.x, edge + box.width / 2);
    edge = box.x + box.width / 2;
  }
  edge = room;
  for (const box of row.toReversed()) {
    box.x = Math.min(box.x, edge - box.width / 2);
    edge = box.x - box.width / 2;
  }
}
