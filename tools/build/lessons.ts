import { Marked } from 'marked';
import temml from 'temml';
import type { Plugin } from 'vite';

const markdown = new Marked({
  extensions: [
    {
      name: 'math',
      level: 'inline',
      start: (source) => source.indexOf('$'),
      tokenizer(source) {
        const match = /^\$([^$]+)\$/.exec(source);
        return match ? { type: 'math', raw: match[0], tex: match[1] } : undefined;
      },
      // A strict Content-Security-Policy forbids style attributes, and these are only fine spacing.
      renderer: ({ tex }) =>
        temml.renderToString(tex, { throwOnError: true }).replaceAll(/ style="[^"]*"/g, ''),
    },
  ],
});

/** Imports a Markdown lesson as HTML, with `$…$` as MathML. */
export const lessons: Plugin = {
  name: 'occam-lessons',
  transform: (source, id) =>
    id.endsWith('.md')
      ? `export default ${JSON.stringify(markdown.parse(source, { async: false }))};`
      : undefined,
};
