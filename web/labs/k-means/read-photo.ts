import { readImage } from '../../src/own/image.ts';
import type { Imported } from '../../src/compute/reader.ts';
import { maxPixels, type PhotoSize } from './settings.ts';

/** Past this, the photo would be a sliver on the stage. */
const maxAspect = 8;

export async function readPhoto([file]: File[]): Promise<Imported<PhotoSize, Uint8Array>> {
  const { image, original } = await readImage(file, maxPixels);
  const { width, height, data } = image;
  if (Math.min(width, height) < 5) throw new Error('A photo needs at least 5 pixels each way.');
  if (Math.max(width / height, height / width) > maxAspect)
    throw new Error(`One side is over ${maxAspect} times the other. Crop it first.`);
  const shrunk = `It was shrunk from ${original.width} × ${original.height}, so that each step is quick.`;
  return {
    about: { width, height },
    content: Uint8Array.from(data.filter((_, index) => index % 4 < 3)),
    summary: `${width} × ${height} pixels`,
    notes: width < original.width ? [shrunk] : [],
  };
}
