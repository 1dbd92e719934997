import { buildLibrary } from '../build/library.ts';

export async function main(): Promise<void> {
  await buildLibrary();
}
