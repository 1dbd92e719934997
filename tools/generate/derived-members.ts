import type { AlgorithmSchema } from '../../wasm/src/schema.ts';

/** A member that is read off the learned values, so that it costs the module and saved files nothing. */
export interface DerivedMember {
  name: string;
  /** Absent for a learned value. */
  parameter?: { name: string; type: string };
  type: string;
  help: string;
  expression: string;
}

/** Learned values that have a place for each column of X. A model's first in this order is used. */
const asWideAsX =
  'supportVectors coef coefs examples featureCount theta clusterCenters mean dataMin statistics categories columnTypes'.split(
    ' ',
  );

/** The function of feature-names.ts for a transformer with this field or option. Others keep the names. */
const namings = {
  components: 'oneForEachAxis',
  clusterCenters: 'oneForEachAxis',
  addIndicator: 'withIndicators',
  pairs: 'withRatios',
};

export function derivedMembers(algorithm: AlgorithmSchema): DerivedMember[] {
  const { options, model, inputs, methods } = algorithm;
  const declared = [...(options.members ?? []), ...(model.members ?? []), ...methods];
  const has = (wanted: string): boolean => declared.some(({ name }) => name === wanted);
  const derived: DerivedMember[] = [];
  if (!['X', 'table'].includes(inputs[0].name)) return derived;

  const field = asWideAsX.find((wanted) => model.members?.some(({ name }) => name === wanted));
  if (field && !has('nFeaturesIn')) {
    derived.push({
      name: 'nFeaturesIn',
      type: inputs[0].type.kind === 'union' ? 'number | undefined' : 'number',
      help: 'How many columns go in.',
      expression: `this.widthOf('${field}')`,
    });
  }
  if (has('transform') && !has('getFeatureNamesOut')) {
    const names = 'inputNames(inputFeatures, this.nFeaturesIn)';
    const naming = Object.entries(namings).find(([mark]) => has(mark))?.[1];
    derived.push({
      name: 'getFeatureNamesOut',
      parameter: { name: 'inputFeatures', type: 'readonly string[] | null' },
      type: 'string[]',
      help: 'A name for each column that `transform` gives.',
      expression: naming ? `${naming}(${names}, this.requireFitted())` : names,
    });
  }
  return derived;
}
