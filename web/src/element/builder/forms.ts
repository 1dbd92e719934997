import { html, type TemplateResult } from 'lit';
import { elementSnippet, embedLink, iframeSnippet, type Parcel } from '../../embed/snippets.ts';
import type { FormatName } from '../../export/formats.ts';
import { siteUrl } from '../../frame/origin.ts';
import { download } from '../../frame/parts/download.ts';

/** One way of taking an embed away. */
export interface Form {
  label: string;
  /** Where it suits, in a sentence. */
  advice: string;
  /** `say` reports how it went, beside the button. */
  render(parcel: Parcel, say: (outcome: string) => void): TemplateResult;
}

function copyable(write: (parcel: Parcel, site: string) => string, noun: string): Form['render'] {
  return (parcel, say) => {
    const site = siteUrl()!;
    const text = write(parcel, site);
    const isLocal = /^(localhost|127\.|\[::1\])/.test(new URL(site).hostname);
    const copy = async ({ target }: Event): Promise<void> => {
      const field = (target as Element).parentElement!.querySelector('textarea')!;
      try {
        await navigator.clipboard.writeText(text);
        say(isLocal ? 'Copied. Its address works only on this computer.' : 'Copied.');
      } catch {
        // Sandboxed frames and plain HTTP have no clipboard.
        field.select();
        say('Selected. Copy it with Ctrl+C or ⌘C.');
      }
    };
    return html`<div class="snippet">
      <textarea readonly rows="2" aria-label="The ${noun} to paste" .value=${text}></textarea>
      <button class="primary" @click=${copy}>Copy ${noun}</button>
    </div>`;
  };
}

function downloadable(format: FormatName, noun: string): Form['render'] {
  return (parcel, say) => {
    const save = async ({ target }: Event): Promise<void> => {
      const button = target as HTMLButtonElement;
      // Not `disabled`, which would drop the keyboard's focus.
      if (button.ariaDisabled) return;
      button.ariaDisabled = 'true';
      say('Making the file…');
      try {
        const { exportFrom } = await import('../../export/from-site.ts');
        const file = await exportFrom(siteUrl()!, parcel, format);
        download(file, file.name);
        say(`Downloaded ${file.name} (${(file.size / 1e6).toFixed(1)} MB).`);
      } catch {
        say('The file could not be made. Check your connection, or reload the page.');
      }
      button.ariaDisabled = null;
    };
    return html`<div class="snippet">
      <button class="primary" @click=${save}>Download ${noun}</button>
    </div>`;
  };
}

export const forms: Record<string, Form> = {
  iframe: {
    label: 'Iframe',
    advice: 'For Canvas, Moodle, Open edX and most other platforms. Paste it into the HTML editor.',
    render: copyable(iframeSnippet, 'code'),
  },
  element: {
    label: 'Element',
    advice: 'For a page that can run scripts, such as MkDocs, Quarto or your own site.',
    render: copyable(elementSnippet, 'code'),
  },
  link: {
    label: 'Link',
    advice: 'Opens the lab on a page of its own. Send it to your class.',
    render: copyable(embedLink, 'link'),
  },
  html: {
    label: 'File',
    advice: 'One HTML file that runs from disk, with no network. Mail it, or upload it anywhere.',
    render: downloadable('html', 'HTML file'),
  },
  scorm: {
    label: 'SCORM',
    advice:
      'Records the score, and resumes. A score can be forged, so it suits practice, not exams.',
    render: downloadable('scorm', 'SCORM 1.2 package'),
  },
  widget: {
    label: 'Notebook',
    advice: 'An anywidget module, for Jupyter and MyST. Keep it beside the notebook or page.',
    render: downloadable('widget', 'widget'),
  },
};
