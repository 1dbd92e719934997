import type { FunctionSchema } from '../schema.ts';
import { fromWire } from '../wire/from-wire.ts';
import { argumentsToWire } from '../wire/to-wire.ts';
import { engine, unwrap } from './binding.ts';

/** Calls one of the core's free functions. */
export function callFunction(
  { name, parameters, result }: FunctionSchema,
  args: unknown[],
): unknown {
  const answer = engine().binding.callFunction(name, argumentsToWire(args, parameters));
  return fromWire(unwrap(answer), result);
}
