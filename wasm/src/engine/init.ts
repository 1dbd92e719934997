import { OccamError, messageOf } from '../errors.ts';
import { engine, instantiate } from './binding.ts';

export interface InitOptions {
  /** Where `occam.wasm` is served, if not beside the library's script. */
  wasmUrl?: string | URL;
}

async function download(url: string | URL): Promise<BufferSource> {
  const files = globalThis.process?.getBuiltinModule?.('node:fs');
  if (files && !/^(https?|data|blob):/.test(String(url))) {
    return files.readFileSync(String(url).startsWith('file:') ? new URL(url) : url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  // Not compileStreaming, which needs a MIME type that some course platforms do not send.
  return response.arrayBuffer();
}

async function load(url: string | URL): Promise<void> {
  try {
    await instantiate(await WebAssembly.compile(await download(url)));
  } catch (cause) {
    const advice =
      cause instanceof WebAssembly.CompileError
        ? 'Check that this is the .wasm file, and that the browser is at least Chrome 95, Firefox 100 or Safari 16.4.'
        : 'If the file is served elsewhere, pass its address as init({ wasmUrl }).';
    const message = `Could not load ${String(url).slice(0, 200)}: ${messageOf(cause)} ${advice}`;
    throw new OccamError('load-failed', message, { cause });
  }
}

let loading: Promise<void> | undefined;

/** Loads the WebAssembly module. It is safe to call twice, and to call again after a failure. */
export function init({ wasmUrl }: InitOptions = {}): Promise<void> {
  loading ??= load(wasmUrl ?? new URL('./occam.wasm', import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The size of the module's memory, which grows to the largest job so far and never shrinks. */
export function heapBytes(): number {
  return engine().binding.heapBytes();
}
