// For the entries in `dist/embedding/`, which import the package's files as bytes.
import { fromBase64 } from './base64.ts';
import { embedded } from './embedded.ts';

type Bytes = Uint8Array<ArrayBuffer>;

const host = Uint8Array as { fromBase64?: (text: string) => Bytes };
let importing = 0;

/**
 * With its default target, esbuild decodes by `Uint8Array.fromBase64`, which Node 20 and many of
 * our browsers lack. Ours is only lent, since other code would take it for the full function.
 */
export function embed(name: string, importBytes: () => Promise<{ default: Bytes }>): void {
  embedded.set(name, async () => {
    importing++;
    host.fromBase64 ??= fromBase64;
    try {
      return (await importBytes()).default;
    } finally {
      if (--importing === 0 && host.fromBase64 === fromBase64) delete host.fromBase64;
    }
  });
}
