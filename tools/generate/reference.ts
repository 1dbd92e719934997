import type {
  AlgorithmSchema,
  FunctionSchema,
  ParameterSchema,
  Schema,
  TypeSchema,
} from '../../wasm/src/schema.ts';
import { isImage, isNamedTable } from '../../wasm/src/wire/record-forms.ts';
import { declarationsOf, type Declaration } from './declarations.ts';
import { derivedMembers } from './derived-members.ts';
import { publicMembers, typeScriptType } from './typescript-types.ts';

function table(heads: string[], rows: (string | undefined)[][]): string {
  if (rows.length === 0) return '';
  const lines = [heads, heads.map(() => '---'), ...rows];
  return lines
    .map((cells) => `| ${cells.map((cell) => cell?.replaceAll('|', '\\|')).join(' | ')} |\n`)
    .join('');
}

function code(text: string): string {
  return `\`${text}\``;
}

function given(type: TypeSchema): string {
  return code(typeScriptType(type, 'out', false));
}

function call(name: string, parameters: ParameterSchema[]): string {
  const listed = parameters.map(({ name: parameter, type }) =>
    type.members && !isImage(type) && !isNamedTable(type)
      ? `{ ${type.members.map((member) => member.name).join(', ')} }`
      : parameter,
  );
  return code(`${name}(${listed.join(', ')})`);
}

function optionTable(type: TypeSchema): string {
  const rows = publicMembers(type).map((option) => [
    code(option.name),
    code(JSON.stringify(option.default)),
    option.allowed,
    `${option.help}${option.live ? ' It can change between steps.' : ''}`,
  ]);
  return table(['Option', 'Default', 'Allowed', 'Meaning'], rows);
}

function algorithmSection(algorithm: AlgorithmSchema): string[] {
  const { name, help, options, model, inputs, methods } = algorithm;
  const properties = methods.filter(({ access }) => access === 'property');
  const learned = [
    ...publicMembers(model).map((field) => [code(field.name), given(field.type), field.help]),
    ...properties.map((property) => [code(property.name), given(property.result), property.help]),
  ];
  const calls = methods
    .filter(({ access }) => access !== 'property')
    .map(({ name: method, parameters, result, help: does }) => [
      call(method, parameters),
      result.kind === 'null' ? 'The estimator' : given(result),
      does,
    ]);
  for (const { name: member, parameter, type, help: meaning } of derivedMembers(algorithm)) {
    const shown = parameter ? `${member}(${parameter.name})` : member;
    (parameter ? calls : learned).push([code(shown), code(type), meaning]);
  }
  return [
    `## ${name}\n\n${help} Train it with ${call('fit', inputs)}.\n`,
    optionTable(options),
    table(['Learned', 'Type', 'Meaning'], learned),
    table(['Method', 'Gives', 'Meaning'], calls),
  ];
}

function functionSection({ name, help, parameters, result }: FunctionSchema): string[] {
  return [
    `## ${name}\n\n${call(name, parameters)} gives ${given(result)}. ${help}\n`,
    ...parameters
      .filter(({ type }) => type.kind === 'options')
      .map(({ type }) => optionTable(type)),
  ];
}

/** The library's entries, and where `tsc` writes their declarations. */
const entries = {
  'occam-ml: pipelines, selection, saving and the rest': 'index',
  'occam-ml/data': 'data/index',
  'occam-ml/worker': 'worker/index',
};

function entrySections(typesFolder: string): string[] {
  const shown = new Set<string>();
  return Object.entries(entries).flatMap(([title, file]) => {
    const fresh = declarationsOf(`${typesFolder}/${file}.d.ts`).filter(
      ({ name }) => !shown.has(name),
    );
    for (const { name } of fresh) shown.add(name);
    const section = (level: string, { name, help, code: source }: Declaration): string =>
      `${level} ${name}\n\n${help && `${help}\n\n`}\`\`\`ts\n${source}\n\`\`\`\n`;
    return [
      `# ${title}\n`,
      ...fresh.filter(({ isValue }) => isValue).map((each) => section('##', each)),
      '## Types\n',
      ...fresh.filter(({ isValue }) => !isValue).map((each) => section('###', each)),
    ];
  });
}

/** The API reference, as Markdown. */
export function generateReference({ algorithms, functions }: Schema, typesFolder: string): string {
  return [
    '# API reference\n\nThe build writes this page from the C++ and TypeScript declarations. ' +
      '[The library guide](library.md) has what all estimators share.\n',
    ...algorithms.flatMap(algorithmSection),
    ...functions.flatMap(functionSection),
    ...entrySections(typesFolder),
  ]
    .filter((part) => part !== '')
    .join('\n');
}
