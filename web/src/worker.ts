import { serve } from 'occam-ml/worker';
import { tasks } from './worker/tasks.ts';

serve(tasks);
