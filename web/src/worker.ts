import { serve } from 'occam-ml/worker';
import { tasks } from './compute/tasks.ts';

serve(tasks);
