import { OccamLab } from './frame/occam-lab.ts';

if (!customElements.get('occam-lab')) customElements.define('occam-lab', OccamLab);
