import { format } from '../build/formatting.ts';

export function main(): void {
  format('write');
}
