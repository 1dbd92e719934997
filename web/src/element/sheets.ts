import type { Theme } from '../embed/description.ts';
import controlStyles from '../styles/controls.css?inline';
import embedStyles from '../styles/embed.css?inline';
import frameStyles from '../styles/frame.css?inline';
import plotStyles from '../styles/plot.css?inline';
import textStyles from '../styles/text.css?inline';
import tokens from '../styles/tokens.css?inline';

export const baseStyles = [tokens, textStyles, controlStyles];
export const labStyles = [...baseStyles, plotStyles, frameStyles, embedStyles];

/** A theme settles the styles' question to the system, so that the dark colours are written once. */
function inTheme(styles: string, theme: Theme): string {
  if (theme === 'auto') return styles;
  const verdict = theme === 'dark' ? '(width >= 0)' : '(width < 0)';
  const settled = styles.replaceAll(/\(prefers-color-scheme: ?dark\)/g, verdict);
  return `${settled} :host { color-scheme: ${theme}; }`;
}

const sheets: Record<Theme, Map<string, CSSStyleSheet>> = {
  auto: new Map(),
  light: new Map(),
  dark: new Map(),
};

function sheetOf(styles: string, theme: Theme): CSSStyleSheet {
  if (!sheets[theme].has(styles)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(inTheme(styles, theme));
    sheets[theme].set(styles, sheet);
  }
  return sheets[theme].get(styles)!;
}

/** Every lab on a page shares the parsed sheets. */
export function adoptStyles(root: ShadowRoot, styles: string[], theme: Theme): void {
  const wanted = styles.map((each) => sheetOf(each, theme));
  const adopted = root.adoptedStyleSheets;
  const ours = new Set(Object.values(sheets).flatMap((made) => [...made.values()]));
  if (wanted.some((sheet, index) => sheet !== adopted[index]))
    root.adoptedStyleSheets = [...wanted, ...adopted.filter((sheet) => !ours.has(sheet))];
}
