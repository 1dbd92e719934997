import fc from 'fast-check';
import { init } from 'occam-ml';

fc.configureGlobal({ seed: 2027, numRuns: 60 });
await init();
