import { whole } from '../format.ts';

export const maxPhotoMegabytes = 100;

export interface Picture {
  image: ImageData;
  /** Its size in the file. */
  original: { width: number; height: number };
}

export function drawnOnWhite(
  bitmap: ImageBitmap,
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  return context;
}

/** Upright, on white, and shrunk to at most `maxPixels`. It works in a worker. */
export async function readImage(file: File, maxPixels: number): Promise<Picture> {
  if (file.size > 1e6 * maxPhotoMegabytes)
    throw new Error(
      `It is ${whole(file.size / 1e6)} MB, and a photo may be up to ${maxPhotoMegabytes} MB.`,
    );
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error('It is not a picture that this browser can open. Try a JPEG, PNG or WebP.');
  });
  const original = { width: bitmap.width, height: bitmap.height };
  const scale = Math.min(1, Math.sqrt(maxPixels / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  );
  const context = drawnOnWhite(bitmap, width, height);
  bitmap.close();
  return { image: context.getImageData(0, 0, width, height), original };
}
