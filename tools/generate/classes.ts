import { isDeepStrictEqual } from 'node:util';
import type {
  AlgorithmSchema,
  FunctionSchema,
  ParameterSchema,
  Schema,
} from '../../wasm/src/schema.ts';
import { derivedMembers, type DerivedMember } from './derived-members.ts';
import { isOptional, publicMembers, typeScriptType } from './typescript-types.ts';

const notice = '// Generated from the C++ declarations. Do not edit.';

/** What a generated module may need, and where from. */
const importable = {
  'engine/functions.ts': ['callFunction'],
  'estimator.ts': ['Estimator'],
  'feature-names.ts': ['inputNames', 'oneForEachAxis', 'withIndicators', 'withRatios'],
  'schema.ts': ['type AlgorithmSchema'],
  'values.ts':
    'Cell ImageInput Label LabelsInput Matrix MatrixInput NamedTableInput SparseInput SparseMatrix TableInput VectorInput'
      .split(' ')
      .map((name) => `type ${name}`),
};

function moduleOf(code: string): string {
  const words = new Set(code.replaceAll(/\/\*\*.*?\*\/|"(\\.|[^"\\])*"/g, '').match(/\w+/g));
  const imports = Object.entries(importable).flatMap(([file, offered]) => {
    const used = offered.filter((name) => words.has(name.replace('type ', '')));
    return used.length > 0 ? [`import { ${used.join(', ')} } from '../../src/${file}';`] : [];
  });
  return [notice, ...imports, '', code, ''].join('\n');
}

function signature(parameters: ParameterSchema[]): string {
  // An environment is declared as options are, but it cannot be left out.
  const optionalFrom =
    parameters.findLastIndex(({ name, type }) => !isOptional(type) || name === 'environment') + 1;
  return parameters
    .map(
      ({ name, type }, index) =>
        `${name}${index >= optionalFrom ? '?' : ''}: ${typeScriptType(type, 'in')}`,
    )
    .join(', ');
}

function names(parameters: ParameterSchema[]): string {
  return parameters.map(({ name }) => name).join(', ');
}

/** Only options keep their words in the bundle, where a page can build controls from them. */
function literal(schema: unknown): string {
  return JSON.stringify(schema, function (this: { kind?: string }, key, value: unknown) {
    if (key !== 'members' || this.kind === 'options') return value;
    return (value as ParameterSchema[]).map(({ name, type }) => ({ name, type }));
  });
}

function withoutHelp({ help: _help, ...rest }: FunctionSchema): FunctionSchema {
  return rest;
}

function getter(name: string, help: string | undefined, type: string): string {
  return `/** ${help} */\nget ${name}(): ${type} { return this.learned('${name}') as never; }`;
}

function method({ name, help, access, parameters, result }: FunctionSchema): string {
  const type =
    access === 'update' && result.kind === 'null' ? 'this' : typeScriptType(result, 'out');
  if (access === 'property') return getter(name, help, type);
  const call = `this.${access === 'update' ? 'change' : 'ask'}('${name}', [...arguments])`;
  if (type === 'string | string[]') {
    // One text gives one, and several give several.
    const given = signature(parameters).replace('string | readonly string[]', 'Text');
    return `/** ${help} */\n${name}<Text extends string | readonly string[]>(${given}): Text extends string ? string : string[] { return ${call} as never; }`;
  }
  return `/** ${help} */\n${name}(${signature(parameters)}): ${type} { return ${call} as never; }`;
}

function derived({ name, parameter, type, help, expression }: DerivedMember): string {
  const head = parameter ? `${name}(${parameter.name}?: ${parameter.type})` : `get ${name}()`;
  return `/** ${help} */\n${head}: ${type} { return ${expression}; }`;
}

/** `fitTransform` and `fitPredict`, for algorithms that learn from the examples alone. */
function fitThen({ inputs, methods }: AlgorithmSchema, name: string, combined: string): string[] {
  const second = methods.find((candidate) => candidate.name === name);
  if (!second || inputs.length !== 1 || second.parameters.length !== 1) return [];
  if (inputs[0].name === 'environment') return [];
  const X = names(inputs);
  const body = isDeepStrictEqual(inputs[0].type, second.parameters[0].type)
    ? `return this.fitThenAsk('${name}', ${X}) as never;`
    : `return this.fit(${X}).${name}(${X});`;
  const type = typeScriptType(second.result, 'out');
  return [
    `/** \`fit\`, then \`${name}\`. */\n${combined}(${signature(inputs)}): ${type} { ${body} }`,
  ];
}

function estimatorClass(algorithm: AlgorithmSchema): string {
  const { name, help, options, model, inputs, methods } = algorithm;
  const members = [
    'static readonly schema: AlgorithmSchema = declared;',
    `constructor(options?: ${name}Options) { super(declared, options); }`,
    ...publicMembers(model).map((field) =>
      getter(field.name, field.help, typeScriptType(field.type, 'out')),
    ),
    ...methods.map(method),
    ...derivedMembers(algorithm).map(derived),
    ...fitThen(algorithm, 'transform', 'fitTransform'),
    ...fitThen(algorithm, 'predict', 'fitPredict'),
  ];
  // A class that named itself within its body would be renamed by the bundler.
  return `const declared: AlgorithmSchema = ${literal({ ...algorithm, methods: methods.map(withoutHelp) })};

export type ${name}Options = ${typeScriptType(options, 'in')};

/** ${help} */
export class ${name} extends Estimator<${name}Options, [${signature(inputs)}]> {
${members.join('\n')}
}`;
}

function freeFunction(declared: FunctionSchema): string {
  const { name, help, parameters, result } = declared;
  return `/** ${help} */
export function ${name}(${signature(parameters)}): ${typeScriptType(result, 'out')} {
return callFunction(${literal(withoutHelp(declared))}, [...arguments]) as never;
}`;
}

/**
 * The typed classes and functions of the library, as TypeScript files by path. Each has a module to
 * itself, so that a lab downloads only those that it uses.
 */
export function generateClasses({ algorithms, functions, maxCells }: Schema): Map<string, string> {
  const classNames = algorithms.map(({ name }) => name);
  const modules = [
    ...algorithms.map((each) => [`classes/${each.name}.ts`, estimatorClass(each)] as const),
    ...functions.map((each) => [`functions/${each.name}.ts`, freeFunction(each)] as const),
  ];
  const catalogue = [
    notice,
    ...classNames.map((name) => `import { ${name} } from './classes/${name}.ts';`),
    ...modules.map(([path]) => `export * from './${path}';`),
    `/** Every estimator class. */\nexport const estimators = [${classNames.join(', ')}] as const;`,
    `/** What \`load\` gives when it is not told the class. */`,
    `export type LoadedEstimator = ${classNames.join(' & ')};\n`,
  ];
  return new Map([
    ...modules.map(([path, code]) => [path, moduleOf(code)] as const),
    ['catalogue.ts', catalogue.join('\n')],
    ['limits.ts', `${notice}\nexport const maxCells = ${maxCells};\n`],
  ]);
}
