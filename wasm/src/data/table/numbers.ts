import type { Decimal } from '../types.ts';

/** A reader adds here what it meets, so that a note can tell of it. */
export type Marks = Set<string>;

const plain = { '.': /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/, ',': /^-?(?:0|[1-9]\d{0,14})(?:,\d+)?$/ };
const currency =
  '[A-Z]{0,3}\\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|BRL|MXN|SEK|NOK|DKK|PLN|CZK|kr\\.?|Fr\\.|zł|Kč|Rs\\.?|円|元';
const dressed = new RegExp(
  `^(?<open>\\()?(?<sign>[-+−–])? ?(?<before>${currency})? ?(?<inner>[-−(])?` +
    `(?<digits>[.,]?\\d(?:[\\d.,'’ ]*\\d)?\\.?)(?<exponent>[eE][-+]?\\d+)?` +
    `(?<closeFirst>\\))? ?(?<after>%|${currency})?(?<close>[-)])?$`,
  'u',
);
// Excel's accounting format shows zero as a dash beside the currency sign.
const accountingZero = new RegExp(`^(?:(?:${currency}) ?-|- ?(?:${currency}))$`, 'u');
// Groups of three, or India's twos and a three, all with the same mark.
const grouped = /^[1-9]\d{0,2}([.,'’ ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/;

/** Whether reading it as a number would lose something: the zeros of '007', or a 20-digit id's end. */
function isCode(text: string): boolean {
  return /^0\d+$/.test(text) || (/^\d{16,}$/.test(text) && !Number.isSafeInteger(Number(text)));
}

/** `NaN` if it is not a number that is written with this decimal mark. */
export function parseNumber(text: string, decimal: Decimal, marks?: Marks): number {
  const decimalMark = decimal === '.' ? 'point' : 'comma';
  if (plain[decimal].test(text)) {
    if (text.includes(decimal)) marks?.add(decimalMark);
    return Number(decimal === '.' ? text : text.replace(',', '.'));
  }
  // Spreadsheets keep digits as text by writing '12 or ="12".
  const bare = text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/\s+/g, ' ');
  const parts = text.length < 400 && dressed.exec(bare)?.groups;
  if (!parts) return accountingZero.test(bare) ? 0 : NaN;
  const { open, sign, before, inner, digits, exponent = '', after, closeFirst } = parts;
  const close = closeFirst ?? parts.close;
  const bracketed = open !== undefined || inner === '(';
  if (bracketed !== (close === ')')) return NaN;
  const [whole, fraction = '', extra] = digits.split(decimal);
  const hasGroups = /\D/.test(whole);
  if (extra !== undefined || /\D/.test(fraction) || (hasGroups && !grouped.test(whole))) return NaN;
  const size = Number(`${whole.replace(/\D/g, '') || 0}.${fraction}0${exponent}`);
  if (!Number.isFinite(size)) return NaN;

  if (hasGroups) marks?.add('thousands');
  if (digits.includes(decimal)) marks?.add(decimalMark);
  if (bracketed) marks?.add('brackets');
  if (isCode(bare)) marks?.add('code');
  if (before ?? after) marks?.add(`sign ${before ?? after}`);
  return (sign && sign !== '+') || inner || close ? -size : size;
}
