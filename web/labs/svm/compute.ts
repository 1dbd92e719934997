import type { Run, StudyFunctions } from '../../src/compute/run.ts';
import { separatePoints, type PointScene } from './separate-points.ts';
import type { Settings } from './settings.ts';
import { sortStrings, type StringScene } from './sort-strings.ts';
import { mapValidationError, type ValidationMap } from './validation.ts';

export type Scene = PointScene | StringScene;

export interface Studies {
  map: ValidationMap;
}

export async function open(settings: Settings): Promise<Run<Settings, Scene>> {
  return settings.part === 'points' ? separatePoints(settings) : sortStrings(settings);
}

export const studies: StudyFunctions<Settings, Studies> = { map: mapValidationError };
