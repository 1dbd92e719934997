/** The declarations of the C++ core, as data. */

export type Kind =
  | 'null'
  | 'boolean'
  | 'number'
  | 'integer'
  | 'string'
  | 'choice'
  | 'vector'
  | 'integers'
  | 'matrix'
  | 'sparse'
  | 'features'
  | 'table'
  | 'labels'
  | 'texts'
  | 'document'
  | 'vocabulary'
  | 'list'
  | 'map'
  | 'union'
  | 'record'
  | 'options'
  | 'any';

export interface TypeSchema {
  kind: Kind;
  min?: number;
  max?: number;
  above?: number;
  below?: number;
  /** The words of a choice. */
  words?: string[];
  /** The item of a list or map, or the alternatives of a union. */
  of?: TypeSchema[];
  members?: MemberSchema[];
}

export interface ParameterSchema {
  name: string;
  type: TypeSchema;
}

export interface MemberSchema extends ParameterSchema {
  help?: string;
  /** The legal values, in words. */
  allowed?: string;
  default?: unknown;
  /** The option may change between steps. */
  live?: boolean;
  internal?: boolean;
}

export interface FunctionSchema {
  name: string;
  help?: string;
  access: 'query' | 'property' | 'update';
  parameters: ParameterSchema[];
  result: TypeSchema;
}

export interface AlgorithmSchema {
  name: string;
  help?: string;
  role:
    | 'classifier'
    | 'regressor'
    | 'transformer'
    | 'clusterer'
    | 'detector'
    | 'recommender'
    | 'agent'
    | 'translator';
  options: TypeSchema;
  model: TypeSchema;
  inputs: ParameterSchema[];
  methods: FunctionSchema[];
}

export interface Schema {
  algorithms: AlgorithmSchema[];
  functions: FunctionSchema[];
  /** The most numbers that one array may hold. */
  maxCells: number;
}
