import type { Run, StudyFunctions } from '../../src/compute/run.ts';
import { growSample, openLimit, type Curve, type LimitScene } from './limit.ts';
import type { Settings } from './settings.ts';
import { openVote, tryEachK, type KErrors, type VoteScene } from './vote.ts';

export type Scene = VoteScene | LimitScene;

export interface Studies {
  eachK: KErrors[];
  nearestCurve: Curve;
  votingCurve: Curve;
}

export async function open(settings: Settings): Promise<Run<Settings, Scene>> {
  return settings.part === 'vote' ? openVote(settings) : openLimit(settings);
}

export const studies: StudyFunctions<Settings, Studies> = {
  eachK: tryEachK,
  nearestCurve: (settings) => growSample(settings, 1),
  votingCurve: (settings) => growSample(settings, settings.nNeighbors),
};
