const glideMilliseconds = 420;

interface Motion {
  from: readonly number[];
  to: readonly number[];
  began: number;
}

function positionOf({ from, to, began }: Motion, now: number): readonly number[] {
  const left = Math.max(0, 1 - (now - began) / glideMilliseconds) ** 3;
  return left === 0 ? to : to.map((target, index) => target + left * (from[index] - target));
}

/** Eases lists of numbers towards their newest values. */
export class Glides {
  /** Whether anything was still on its way at the last paint. */
  isMoving = false;
  readonly #motions = new Map<string, Motion>();

  follow(key: string, to: readonly number[], jump: boolean): readonly number[] {
    const now = performance.now();
    let motion = this.#motions.get(key);
    if (
      !motion ||
      jump ||
      motion.to.length !== to.length ||
      matchMedia('(prefers-reduced-motion)').matches
    ) {
      motion = { from: to, to, began: -Infinity };
    } else if (motion.to.some((value, index) => value !== to[index])) {
      motion = { from: positionOf(motion, now), to, began: now };
    }
    this.#motions.set(key, motion);
    this.isMoving ||= now - motion.began < glideMilliseconds;
    return positionOf(motion, now);
  }
}
