import type { Run, StudyFunctions } from '../../src/compute/run.ts';
import { raiseChicken, type ChickenScene } from './chicken.ts';
import { liveThrough, tryEachPolicy, type Policies, type WorldScene } from './live-through.ts';
import type { Settings } from './settings.ts';

export type Scene = WorldScene | ChickenScene;

export interface Studies {
  policies: Policies;
}

export async function open(settings: Settings): Promise<Run<Settings, Scene>> {
  return settings.part === 'world' ? liveThrough(settings) : raiseChicken(settings);
}

export const studies: StudyFunctions<Settings, Studies> = { policies: tryEachPolicy };
