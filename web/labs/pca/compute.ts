import type { Run } from '../../src/compute/run.ts';
import { fitAxis, type AxisScene } from './fit-axis.ts';
import { projectTable, type TableScene } from './project-table.ts';
import { rebuildDigits, type DigitScene } from './rebuild-digits.ts';
import type { Settings } from './settings.ts';

export type Scene = AxisScene | DigitScene | TableScene;

const parts = { axis: fitAxis, digits: rebuildDigits, table: projectTable };

export function open(settings: Settings): Promise<Run<Settings, Scene>> {
  return parts[settings.part](settings);
}
