import { isApplication } from '../catalogue.ts';
import { foundations, whole, type Core } from './workers.ts';

interface User {
  lab: string | null;
}

/** Long enough to go from one lab to the next without starting the workers again. */
const lingerMilliseconds = 3000;

const users = new Set<User>();
let lingering: ReturnType<typeof setTimeout> | undefined;

export function holdWorkers(user: User): void {
  clearTimeout(lingering);
  users.add(user);
}

/** The workers stop, and give back their memory, soon after the last lab has gone. */
export function releaseWorkers(user: User): void {
  if (!users.delete(user) || users.size > 0) return;
  lingering = setTimeout(() => {
    foundations.stopWorkers();
    whole.stopWorkers();
  }, lingerMilliseconds);
}

/** The core for a lab that is starting: one that is here already, else one that serves the page. */
export function coreFor(lab: string): Core {
  if (isApplication(lab)) return whole;
  if (foundations.isFetched) return foundations;
  const isWholeNeeded = [...users].some((user) => isApplication(user.lab ?? ''));
  return whole.isFetched || isWholeNeeded ? whole : foundations;
}
