import type { Run } from '../../src/compute/run.ts';
import { learnDigits, type DigitScene } from './learn-digits.ts';
import { learnPoints, type PointScene } from './learn-points.ts';
import type { Settings } from './settings.ts';

export type Scene = PointScene | DigitScene;

export function open(settings: Settings): Promise<Run<Settings, Scene>> {
  return settings.part === 'points' ? learnPoints(settings) : learnDigits(settings);
}
