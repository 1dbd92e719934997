import { parseArgs } from 'node:util';

const parts = ['table', 'more', 'node', 'chromium', 'files', 'page', 'own-data'];

const usage = `npm run bench -- [PART…] [WORD…] [--cap SECONDS] [--cpu] [--alone]
  PART     ${parts.join(', ')} or all. The default is table, or with words table and more
  WORD     Only the workloads with all of these words in their name, or for page these labs
  --cap    Stop a peer, or a call of the interface, after this long. The defaults are 60 and 120
  --cpu    Count processor time, which is steadier on a busy machine. Capped peers are left out
  --alone  Leave out the peers`;

/**
 * Reads the command line, or explains it and exits.
 * @param {string[]} args
 */
export function readOptions(args) {
  try {
    const { values, positionals } = parseArgs({
      args,
      options: {
        cap: { type: 'string' },
        cpu: { type: 'boolean' },
        alone: { type: 'boolean' },
      },
      allowPositionals: true,
    });
    if (values.cap !== undefined && !(Number(values.cap) > 0))
      throw new Error('--cap takes a number of seconds above 0.');
    const words = positionals.filter((word) => word !== 'all' && !parts.includes(word));
    const named = parts.filter((part) => positionals.includes(part) || positionals.includes('all'));
    return {
      parts: named.length > 0 ? named : parts.slice(0, words.length > 0 ? 2 : 1),
      words,
      cap: 1000 * Number(values.cap ?? 60),
      callCap: 1000 * Number(values.cap ?? 120),
      time: values.cpu ? 'cpu' : 'clock',
      alone: values.alone,
    };
  } catch (error) {
    console.error(`${String(error)}\n\n${usage}`);
    return process.exit(1);
  }
}
