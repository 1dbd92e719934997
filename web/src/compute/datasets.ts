import type { Label } from 'occam-ml';
import { memo } from './memo.ts';

const urls = import.meta.glob<string>(['../../../data/*.gzip', '../../../build/data/*.gzip'], {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The text of one of the project's data files, such as `mail.json`. */
export async function fetchData(file: string): Promise<string> {
  const [, url] = Object.entries(urls).find(([path]) => path.endsWith(`/${file}.gzip`))!;
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error('The data could not be downloaded. Check your connection.');
  return new Response(response.body!.pipeThrough(new DecompressionStream('gzip'))).text();
}

export interface Table {
  /** The names of the columns of X. */
  names: string[];
  X: number[][];
  /** The file's last column. */
  y: Label[];
}

export type TableName =
  'breast-cancer' | 'diabetes' | 'digits' | 'houses' | 'iris' | 'mnist' | 'penguins' | 'shuttle';

/** The result is shared: do not change it. */
export const loadTable = memo(async (name: TableName): Promise<Table> => {
  const [head, ...lines] = (await fetchData(`${name}.csv`)).trim().split('\n');
  const y: Label[] = [];
  const X = lines.map((line) => {
    const cells = line.split(',');
    const target = cells.pop()!;
    y.push(Number.isNaN(Number(target)) ? target : Number(target));
    return cells.map(Number);
  });
  return { names: head.split(',').slice(0, -1), X, y };
}, 4);
