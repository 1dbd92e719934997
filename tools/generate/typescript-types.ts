import type { Kind, MemberSchema, TypeSchema } from '../../wasm/src/schema.ts';
import { optionAsMeant } from '../../wasm/src/wire/habits.ts';
import { isImage, isKeyedRows, isNamedTable } from '../../wasm/src/wire/record-forms.ts';

export type Direction = 'in' | 'out';

/** The type that the library takes, then the one that it gives, if that differs. */
const plainTypes: Partial<Record<Kind, [string, string?]>> = {
  null: ['null'],
  boolean: ['boolean'],
  number: ['number'],
  integer: ['number'],
  string: ['string'],
  document: ['string'],
  vector: ['VectorInput', 'Float64Array'],
  integers: ['VectorInput', 'Int32Array'],
  matrix: ['MatrixInput', 'Matrix'],
  sparse: ['SparseInput', 'SparseMatrix'],
  features: ['MatrixInput', 'Matrix | SparseMatrix'],
  table: ['TableInput', 'Matrix | Cell[][]'],
  labels: ['LabelsInput', 'Label[]'],
  texts: ['readonly string[]', 'string[]'],
  vocabulary: ['Record<string, number>'],
};

export function publicMembers(type: TypeSchema): MemberSchema[] {
  return (type.members ?? []).filter((member) => !member.internal);
}

export function isOptional({ kind, of = [] }: TypeSchema): boolean {
  return kind === 'options' || (kind === 'union' && of.some((part) => part.kind === 'null'));
}

function objectType(type: TypeSchema, direction: Direction, withComments: boolean): string {
  const members = publicMembers(type).map((member) => {
    const isOption = type.kind === 'options';
    const mark = direction === 'in' && (isOption || isOptional(member.type)) ? '?' : '';
    const byDefault = isOption ? ` Default: \`${JSON.stringify(member.default)}\`.` : '';
    const orNull = direction === 'in' && optionAsMeant(member.name, null) !== null ? ' | null' : '';
    const comment = withComments ? `\n/** ${member.help}${byDefault} */\n` : '';
    return `${comment}${member.name}${mark}: ${typeScriptType(member.type, direction, withComments)}${orNull}`;
  });
  return members.length > 0 ? `{ ${members.join('; ')} }` : 'Record<string, never>';
}

export function typeScriptType(
  type: TypeSchema,
  direction: Direction,
  withComments = true,
): string {
  if (isNamedTable(type)) return 'NamedTableInput';
  const [given, returned = given] = plainTypes[type.kind] ?? [];
  if (given !== undefined && returned !== undefined) return direction === 'in' ? given : returned;
  if (isImage(type)) return 'ImageInput';
  const parts = (type.of ?? []).map((part) => typeScriptType(part, direction, withComments));
  switch (type.kind) {
    case 'choice':
      return (type.words ?? []).map((word) => `'${word}'`).join(' | ');
    case 'union':
      return [...new Set(parts)].join(' | ').replace('boolean | number | string', 'Label');
    case 'list':
      return `${direction === 'in' ? 'ReadonlyArray' : 'Array'}<${parts[0]}>`;
    case 'map':
      return `Record<string, ${parts[0]}>`;
    default:
      return direction === 'in' && isKeyedRows(type)
        ? `${objectType(type, direction, withComments)} | ReadonlyMap<Label, VectorInput> | Record<string, VectorInput>`
        : objectType(type, direction, withComments);
  }
}
