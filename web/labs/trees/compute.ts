import type { Run, StudyFunctions } from '../../src/compute/run.ts';
import { growForest, type ForestScene } from './grow-forest.ts';
import { growTree, type TreeScene } from './grow-tree.ts';
import type { Settings } from './settings.ts';
import { weighSizeAgainstAccuracy, type TradeOff } from './trade-off.ts';

export type Scene = TreeScene | ForestScene;

export interface Studies {
  tradeOff: TradeOff;
}

export function open(settings: Settings): Promise<Run<Settings, Scene>> {
  return settings.part === 'forest' ? growForest(settings) : growTree(settings);
}

export const studies: StudyFunctions<Settings, Studies> = { tradeOff: weighSizeAgainstAccuracy };
