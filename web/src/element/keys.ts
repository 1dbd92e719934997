function isUsedByLab(event: KeyboardEvent): boolean {
  if (event.defaultPrevented) return true;
  if (event.ctrlKey || event.metaKey || ['Escape', 'Tab'].includes(event.key)) return false;
  const target = event.composedPath()[0] as HTMLInputElement;
  if (target.matches('button, summary, [type=checkbox]')) return [' ', 'Enter'].includes(event.key);
  if (target.type === 'range') return /^(Arrow|Page|Home|End)/.test(event.key);
  return target.matches('input, select, textarea');
}

/**
 * A host cannot see that a field inside a shadow root has the focus, so a slide deck would turn its
 * page at each space typed. Keys that the lab has no use for still reach the host.
 */
export function keepUsedKeys(root: ShadowRoot): void {
  for (const type of ['keydown', 'keypress']) {
    root.addEventListener(type, (event) => {
      if (isUsedByLab(event as KeyboardEvent)) event.stopPropagation();
    });
  }
}
