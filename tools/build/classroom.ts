// Decides which mail a lab may display. It errs towards hiding: hidden mail is still trained on.
import { RegExpMatcher, englishDataset, englishRecommendedTransformers } from 'obscenity';

const obscenities = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

const adultStems =
  'porn|erotic|xxx|sex(?!t[aeu])|viagra|cialis$|pheromone|aphrodis|impoten|erectile|ejacul|' +
  'masturb|genital|lesbian|fetish|bondage|hardcore|playboy|playmate|penthouse|lingerie|' +
  'prostitu|hooker|brothel|pedophil|paedophil|molest|marijuana|cannabis|cocaine|' +
  'casino|gambl|suicid|nazi|libido|voyeur|orgy|orgies|seduc|testic|condoms?$|webcam';
const adultWords =
  'adults?|nudes?|nudity|naked|horny|teens?|babes?|breasts?|escorts?|strippers?|erections?|' +
  'enlargement|singles|swingers?|virgins?|kinky|naughty|panties|topless|heroin|bong|hgh|' +
  'damn|damned|goddamn|crap|crappy|sucks?|sucking|barely18|housewives|uncensored|' +
  'butts?|thighs|lonely|freak|dating|poker|betting|tobacco|smokes|cigarettes?|drugs?|' +
  'prescriptions?|pills?|herbal|potency|stamina|hormones?|stun|intimate|lovers?|wtf|' +
  'girls?|ladies|sweetie|pics|cams?|chicks?';
const adultTopic = new RegExp(`${adultStems}|^(${adultWords})$`);
const adultPhrase =
  /\b(18\s*\+|over 18|18 (years|or older)|love life|bust size|lose (\d+ pounds|weight)|weight loss|burn(ing)? fat|too small)/i;
// Such as "f**k" and "s.e.x".
const disguisedWord = /[a-z]\*+[a-z]|\b[a-z]\*{2,}|\b[a-z]([._-])[a-z]\1[a-z]\b/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}\p{M}_]+/gu) ?? [];

/** The words of these texts that a lab should not display. */
export function unfitWords(texts: string[]): string[] {
  const words = new Set(texts.flatMap(wordsOf));
  // The matcher reads digits as letters, and so would find words in every serial number.
  const isObscene = (word: string): boolean => obscenities.hasMatch(word.replace(/\d{2,}/g, ' '));
  return [...words].filter((word) => adultTopic.test(word) || isObscene(word)).toSorted();
}

/** Not encoded data, wrongly decoded letters or left-over markup, nor a script we cannot screen. */
function isReadable(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    count(/\b(the|to|and|of|you|your|is|for|in|it|a|i)\b/gi) >= Math.max(2, text.length / 150) &&
    count(/[^\s -~]/g) <= text.length / 50 &&
    count(/=[0-9A-F]{2}|<\/\w+>|&nbsp/g) <= 2 &&
    !/[A-Za-z0-9+/]{60}|[\uFFFD\u0080-\u009F]|[ÃÂâ][^\s -~]|=\?[\w-]+\?[bq]\?|^Content-Type:/im.test(
      text,
    )
  );
}

export function isShowable(text: string, hiddenWords: Set<string>): boolean {
  return (
    isReadable(text) &&
    !adultPhrase.test(text) &&
    !disguisedWord.test(text) &&
    !wordsOf(text).some((word) => hiddenWords.has(word))
  );
}
