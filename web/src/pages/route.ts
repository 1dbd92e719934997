import type { OccamLab } from '../element/occam-lab.ts';

export interface Route {
  /** Empty for the home page. */
  lab: string;
  params: string;
}

/** Reads `#/LAB?params`. */
function readRoute(): Route {
  const [, lab, params = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash)!;
  return { lab, params };
}

/** Safari allows only 100 history changes in ten seconds, and a drag makes more. */
const settleMilliseconds = 250;

/** Shows the address's route now and whenever it changes, and keeps the address up to date. */
export function followRoute(show: (route: Route) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener('hashchange', () => {
    clearTimeout(timer);
    show(readRoute());
  });
  addEventListener('occam-change', ({ target }) => {
    const element = target as OccamLab;
    clearTimeout(timer);
    timer = setTimeout(() => {
      const params = element.currentParams;
      // Setting location.hash would fill the Back history, the host's too if this is a frame.
      history.replaceState(null, '', `#/${element.lab}${params && '?'}${params}`);
    }, settleMilliseconds);
  });
  show(readRoute());
}

/** A new element for each visit, so that going to the same link again starts afresh. */
export function labElement({ lab, params }: Route): HTMLElement {
  const element = document.createElement('occam-lab');
  element.setAttribute('lab', lab);
  element.setAttribute('params', params);
  return element;
}
