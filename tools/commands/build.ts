import { buildLibrary } from '../build/library.ts';
import { buildMail } from '../build/mail.ts';

export async function main(): Promise<void> {
  await buildLibrary();
  await buildMail();
}
