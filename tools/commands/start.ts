import { parseArgs } from 'node:util';
import { serveSite } from '../build/server.ts';
import { main as build } from './build.ts';

export async function main(args: string[]): Promise<void> {
  const { port = process.env['PORT'] ?? '5173' } = parseArgs({
    args,
    options: { port: { type: 'string' } },
  }).values;
  await build();
  const { url } = await serveSite(Number(port)).catch(() => {
    console.log(`Port ${port} is not free, so another is used.`);
    return serveSite(0);
  });
  console.log(`\nOccam is at ${url}`);
}
