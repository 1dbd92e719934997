import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** `{ texts, labels, showable, hiddenWords }`, as the build derives them. */
export function loadMail() {
  const file = readFileSync(new URL('../../build/data/mail.json.gzip', import.meta.url));
  return JSON.parse(gunzipSync(file));
}
