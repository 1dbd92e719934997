import { OccamLab } from './element/occam-lab.ts';

if (!customElements.get('occam-lab')) customElements.define('occam-lab', OccamLab);
