import type { View } from '../../src/frame/lab.ts';
import type { Studies } from './compute.ts';
import type { Scene } from './scene.ts';
import type { Settings } from './settings.ts';

export type SpamView = View<Settings, Scene, Studies>;
export type SceneOf<Part extends Scene['part']> = Extract<Scene, { part: Part }>;

/** The class numbers that give each kind of mail its colour and shape. lab.css has the same. */
export const [goodColor, spamColor] = [0, 1];
