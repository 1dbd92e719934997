// Defines <occam-lab> from a plain script tag, on any page.
void import(new URL('assets/element.js', document.currentScript.src).href);
