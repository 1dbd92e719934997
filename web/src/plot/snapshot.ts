const padding = 12;

/** The plots within an element as one PNG, placed as they are on the page. */
export function snapshotOf(element: Element): Promise<Blob | null> {
  const parts = [...element.querySelectorAll('canvas')]
    .map((canvas) => ({ canvas, box: canvas.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  const edges = (side: 'left' | 'top' | 'right' | 'bottom'): number[] =>
    parts.map(({ box }) => box[side]);
  const [left, top] = [Math.min(...edges('left')) - padding, Math.min(...edges('top')) - padding];
  const image = document.createElement('canvas');
  image.width = (Math.max(...edges('right')) + padding - left) * devicePixelRatio;
  image.height = (Math.max(...edges('bottom')) + padding - top) * devicePixelRatio;
  const context = image.getContext('2d')!;
  context.fillStyle = getComputedStyle(element).getPropertyValue('--paper');
  context.fillRect(0, 0, image.width, image.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  for (const { canvas, box } of parts) {
    context.drawImage(canvas, box.left - left, box.top - top, box.width, box.height);
  }
  return new Promise((resolve) => image.toBlob(resolve));
}
