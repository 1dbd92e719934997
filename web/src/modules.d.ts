/** A lesson, which the build turns into HTML with its formulas as MathML. */
declare module '*.md' {
  const html: string;
  export default html;
}
