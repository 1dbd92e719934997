const shortestRound = 10;

/**
 * The best of five rounds: fewer if they are long, and more if they are over before the compiler
 * has warmed up. A round repeats work that is too brief for the timer. peers/run.py does the same.
 * `onRound` is given the best time so far. The rounds take `least` ms, and none begins after `most`.
 */
export async function bestTime(work, now, onRound, { rounds = 5, least = 300, most = 3000 } = {}) {
  let [best, total] = [Infinity, 0];
  for (let round = 0; (round < rounds || total < least) && total < most; round++) {
    const start = now();
    let [calls, time, result] = [0, 0, undefined];
    for (let batch = 1; time < shortestRound; batch = calls) {
      for (let call = 0; call < batch; call++, calls++) result = await work();
      time = now() - start;
    }
    [best, total] = [Math.min(best, time / calls), total + time];
    await onRound(best, result, round === 0);
  }
}
