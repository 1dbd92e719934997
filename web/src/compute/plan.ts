/** A setting that was changed in mid-run. It applies to the steps after `step`. */
export interface Change {
  step: number;
  name: string;
  value: unknown;
}

/** A run, and a moment in it. */
export interface Plan {
  /** The settings at the start. */
  values: Record<string, unknown>;
  /** In order of step. */
  changes: readonly Change[];
  /** Undefined for the end, however far that is. */
  step: number | undefined;
}

export function valuesAt({ values, changes }: Plan, step: number): Record<string, unknown> {
  const made = changes.filter((change) => change.step <= step);
  return { ...values, ...Object.fromEntries(made.map(({ name, value }) => [name, value])) };
}
