import { join } from 'node:path';
import { CondaPrefix } from './conda.ts';

const peers = new CondaPrefix('peers', [
  'python=3.12',
  'scikit-learn=1.9.1',
  'scikit-surprise=1.1.4',
  'numpy<2',
]);

/** A Python with scikit-learn and Surprise, for the benchmark and the fixtures only. */
export function peersPython(): string {
  return process.env['OCCAM_PYTHON'] ?? join(peers.install(), 'bin', 'python');
}
