import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Every file at or below the given paths. */
export function listFiles(...paths: string[]): string[] {
  return paths.flatMap((path) =>
    statSync(path).isDirectory()
      ? listFiles(...readdirSync(path).map((name) => join(path, name)))
      : [path],
  );
}

/** Whether `output` is missing, or older than any file at or below `inputs`. */
export function isStale(output: string, inputs: string[]): boolean {
  if (!existsSync(output)) return true;
  const built = statSync(output).mtimeMs;
  return listFiles(...inputs).some((input) => statSync(input).mtimeMs > built);
}

/** Leaves an unchanged file alone, so that nothing downstream rebuilds. */
export function writeIfChanged(path: string, content: string | Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
