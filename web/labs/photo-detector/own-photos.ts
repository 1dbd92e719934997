import { count } from '../../src/format.ts';
import { drawnOnWhite, maxPhotoMegabytes } from '../../src/own/image.ts';
import { holdOwn, loadOwn } from '../../src/own/pack.ts';
import type { Reading } from '../../src/own/reading.ts';
import type { Photo } from './photo.ts';
import { maxPhotos, type OwnPhotos } from './settings.ts';

/** Enough for a face in a group of thirty, and quick to scan. */
const longestSide = 960;
const shortestSide = 32;

function photoOf(bitmap: ImageBitmap, title: string): Photo {
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.round(scale * side));
  if (Math.min(width, height) < shortestSide) {
    throw new Error(
      `${title} is ${bitmap.width} × ${bitmap.height} pixels: too small or too narrow.`,
    );
  }
  const context = drawnOnWhite(bitmap, width, height);
  context.globalCompositeOperation = 'saturation';
  context.fillRect(0, 0, width, height);
  const rgba = context.getImageData(0, 0, width, height).data;
  const data = new Uint8ClampedArray(width * height).map((_, pixel) => rgba[4 * pixel]);
  const id = data.reduce((hash, shade) => (Math.imul(hash, 31) + shade) | 0, width) >>> 2;
  return { id, title, width, height, data };
}

/** The browser turns the picture upright, as its EXIF orientation says. */
async function decode(source: File | HTMLVideoElement, title: string): Promise<Photo> {
  if (source instanceof File && source.size > 1e6 * maxPhotoMegabytes) {
    throw new Error(`${title} is over the limit of ${maxPhotoMegabytes} MB.`);
  }
  const bitmap = await createImageBitmap(source).catch((cause: unknown) => {
    throw new Error(`This browser cannot open ${title} as a photo. Try a JPEG or PNG.`, { cause });
  });
  try {
    return photoOf(bitmap, title);
  } finally {
    bitmap.close();
  }
}

function hold(photos: Photo[]): OwnPhotos {
  // A photo that is brought again keeps its boxes, and becomes the newest.
  const content = photos.filter(({ id }, at) => photos.findLastIndex((p) => p.id === id) === at);
  return holdOwn('Your photos', {
    about: null,
    content,
    summary: count(content.length, 'photo'),
    notes: [`Each was turned upright, made grey, and reduced to at most ${longestSide} pixels.`],
  });
}

async function withRoomFor(more: number, previous: OwnPhotos | null): Promise<Photo[]> {
  const photos = previous ? await loadOwn(previous) : [];
  if (photos.length + more <= maxPhotos) return [...photos];
  throw new Error(
    `The lab holds ${maxPhotos} photos, and that would make ${photos.length + more}.`,
  );
}

export async function readPhotos(files: File[], reading: Reading): Promise<OwnPhotos> {
  const photos = await withRoomFor(files.length, reading.previous as OwnPhotos | null);
  for (const [index, file] of files.entries()) {
    reading.signal.throwIfAborted();
    photos.push(await decode(file, file.name.slice(0, 120)));
    reading.progress((index + 1) / files.length);
  }
  return hold(photos);
}

export async function withShot(own: OwnPhotos | null, video: HTMLVideoElement): Promise<OwnPhotos> {
  return hold([...(await withRoomFor(1, own)), await decode(video, 'The camera’s picture')]);
}

export async function without(own: OwnPhotos, id: number): Promise<OwnPhotos | null> {
  const photos = (await loadOwn(own)).filter((photo) => photo.id !== id);
  return photos.length > 0 ? hold(photos) : null;
}
