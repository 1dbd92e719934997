import type { TemplateResult } from 'lit';
import { count } from '../../src/format.ts';
import { picture } from '../../src/plot/fields.ts';
import { plot } from '../../src/plot/plot.ts';
import type { PhotoScene } from './cluster-photo.ts';

const css = (color: ArrayLike<number>): string => `rgb(${color[0]} ${color[1]} ${color[2]})`;

function imageOf(
  { width, height }: PhotoScene,
  colorOf: (pixel: number) => ArrayLike<number>,
): ImageData {
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) image.data.set(colorOf(pixel), 4 * pixel);
  return image;
}

function original({ rgb }: PhotoScene, pixel: number): Uint8Array {
  return rgb.subarray(3 * pixel, 3 * pixel + 3);
}

const unit = { label: '', domain: [0, 1] } as const;

/** The photo in k colours, over a bar that gives each colour its share of the pixels. */
export function reducedPhoto(scene: PhotoScene, isLit: boolean): TemplateResult {
  const { palette, clusters } = scene;
  const bar = 0.1;
  const errorOf = (pixel: number): number[] =>
    palette[clusters[pixel]].map(
      (level, channel) => 4 * Math.abs(level - scene.rgb[3 * pixel + channel]),
    );
  return plot({
    description: `${scene.subject}, redrawn in ${count(palette.length, 'colour')}.`,
    bare: true,
    aspect: (scene.width / scene.height) * (1 - bar),
    x: unit,
    y: unit,
    note: isLit
      ? 'Each pixel’s error, four times as bright.'
      : 'The bar is the palette: the centres, each as wide as its share of the pixels.',
    draw(painter) {
      picture(
        painter,
        imageOf(scene, isLit ? errorOf : (pixel) => palette[clusters[pixel]]),
        [0, 1],
        [1, bar],
      );
      const widths = palette.map(() => 0);
      for (const cluster of clusters) widths[cluster] += painter.width / clusters.length;
      let left = 0;
      palette.forEach((color, cluster) => {
        painter.context.fillStyle = css(color);
        painter.context.fillRect(
          left,
          painter.y(0.8 * bar),
          Math.max(1, widths[cluster] - 2),
          painter.height,
        );
        left += widths[cluster];
      });
    },
  });
}

export function originalPhoto(scene: PhotoScene): TemplateResult {
  return plot({
    title: 'The original',
    description: `${scene.subject}.`,
    bare: true,
    aspect: scene.width / scene.height,
    x: unit,
    y: unit,
    draw: (painter) =>
      picture(
        painter,
        imageOf(scene, (pixel) => original(scene, pixel)),
        [0, 1],
        [1, 0],
      ),
  });
}

export function colourSpace(scene: PhotoScene): TemplateResult {
  return plot({
    title: 'Pixels are points too',
    description: `The pixels plotted by their red and green, with the ${scene.palette.length} centres among them.`,
    aspect: 1.5,
    x: { label: 'Red', domain: [-8, 263] },
    y: { label: 'Green', domain: [-8, 263] },
    note: 'Two of the three dimensions. The large dots are the centres.',
    draw(painter) {
      const { context } = painter;
      // On the page's own colour, either the darkest pixels or the lightest would be lost.
      painter.rect([-8, -8], [263, 263], { color: 'muted', alpha: 0.3 });
      context.globalAlpha = 1;
      for (let pixel = 0; pixel < scene.clusters.length; pixel += 23) {
        const color = original(scene, pixel);
        context.fillStyle = css(color);
        context.fillRect(painter.x(color[0]) - 1, painter.y(color[1]) - 1, 2.5, 2.5);
      }
      for (const color of scene.palette) {
        painter.ring(color[0], color[1], 7, { width: 3 });
        context.fillStyle = css(color);
        context.fill();
      }
    },
  });
}
