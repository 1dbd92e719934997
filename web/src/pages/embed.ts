import { findEntry } from '../catalogue.ts';
import '../element.ts';
import { followRoute, labElement } from './route.ts';

followRoute((route) => {
  document.title = `${findEntry(route.lab)?.title ?? 'Lab'} · Occam`;
  document.querySelector('main')!.replaceChildren(labElement(route));
});
