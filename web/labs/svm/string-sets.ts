import { makeStrands } from 'occam-ml';
import type { Example } from './margin.ts';
import type { Settings } from './settings.ts';

export interface StringExample extends Example {
  text: string;
}

export interface StringSet {
  classes: readonly [string, string];
  /** What is sorted until the learner types something. */
  suggestion: string;
  examples: StringExample[];
}

const english = `
  window bread night river thought kitchen yellow winter school friend garden island table
  people orange morning water house street flower bridge shadow apple mountain knife summer
  cheese brother market little cloud horse letter world village candle weather finger silver
  strong green paper animal music forest lemon honey church journey bird pillow glass stone moon
  heart wheel sugar castle voice snow tooth beach smile kingdom`;

const italian = `
  finestra pane notte fiume pensiero cucina giallo inverno scuola amico giardino isola tavolo
  gente arancia mattina acqua casa strada fiore ponte ombra mela montagna coltello estate
  formaggio fratello mercato piccolo nuvola cavallo lettera mondo paese candela tempo dito
  argento forte verde carta animale musica bosco limone miele chiesa viaggio uccello cuscino
  vetro pietra luna cuore ruota zucchero castello voce neve dente spiaggia sorriso regno`;

/** Each pair gives one string to each class, and every fourth pair is held out. */
function examplesOf(pairs: string[][]): StringExample[] {
  return pairs.flatMap((pair, index) =>
    pair.map((text, label) => ({ text, label, isTest: index % 4 === 3 })),
  );
}

/** A full stop lets the kernel see how a word ends. */
function asWord(text: string): string {
  return `${text.toLowerCase().replace(/\.+$/, '')}.`;
}

function words(): StringExample[] {
  const translations = italian.trim().split(/\s+/);
  return examplesOf(
    english
      .trim()
      .split(/\s+/)
      .map((word, index) => [word, translations[index]].map(asWord)),
  );
}

const motif = 'TATAAT';

/** A random strand that holds the motif, beside its own letters shuffled: only order tells them apart. */
function strands(): StringExample[] {
  const texts = makeStrands({ nSamples: 64 });
  return examplesOf(
    Array.from({ length: texts.length / 2 }, (_, pair) => texts.slice(2 * pair, 2 * pair + 2)),
  );
}

/** The typed string, written as the examples are. */
export function probeOf({ strings, typed }: Settings, { suggestion }: StringSet): string {
  const text = typed.trim() || suggestion;
  return strings === 'words' ? asWord(text) : text.toUpperCase();
}

export function stringSet({ strings }: Settings): StringSet {
  return strings === 'words'
    ? { classes: ['English', 'Italian'], suggestion: 'gelato', examples: words() }
    : { classes: ['Shuffled', motif], suggestion: `GC${motif}CGGA`, examples: strands() };
}
