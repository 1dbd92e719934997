// The workers' script. The build bundles it into a string, so that no bundler has to find a file.
import { serve } from '../worker/runner.ts';
import { tasks } from './tasks.ts';

serve(tasks);
