import type { OccamLab } from '../element/occam-lab.ts';
import { reportToLms } from './lms-report.ts';
import { showLab } from './show.ts';

showLab();
void reportToLms(document.querySelector<OccamLab>('occam-lab')!);
