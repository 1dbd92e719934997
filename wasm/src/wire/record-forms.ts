// Records that users give in a form of their own. The generators read this before the classes exist.
import type { TypeSchema } from '../schema.ts';

export function isImage({ kind, members = [] }: TypeSchema): boolean {
  return kind === 'record' && members.map(({ name }) => name).join() === 'width,height,data';
}

export function isNamedTable({ kind, members = [] }: TypeSchema): boolean {
  return kind === 'record' && members.at(-1)?.name === 'cells';
}

/** Whether a type is a column of ids beside a matrix, which may also be given as rows by id. */
export function isKeyedRows({ kind, members = [] }: TypeSchema): boolean {
  return kind === 'record' && members.map(({ type }) => type.kind).join() === 'labels,matrix';
}
