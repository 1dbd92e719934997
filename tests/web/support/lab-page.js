import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

/** A figure's text as a number: "12.5%" is 12.5, and "−1,200 kB" is −1200. */
export function numberIn(text) {
  return parseFloat(/-?[\d.]+(e-?\d+)?/.exec(text.replaceAll('−', '-').replaceAll(',', ''))?.[0]);
}

/** Uses a lab as a learner would. Each action waits until the lab is idle again. */
export class LabPage {
  constructor(page) {
    this.page = page;
    this.element = page.locator('occam-lab').first();
  }

  async settle(status = 'ready') {
    await this.page.locator('occam-lab:is([status=ready], [status=error])').first().waitFor();
    const shown = await this.element.getAttribute('status');
    if (shown !== status) {
      const said = await this.page.locator('.notices, .placeholder').allInnerTexts();
      expect(shown, said.join(' ')).toBe(status);
    }
    return this;
  }

  /** `{ scene, settings, studies, course, step, phase, isAtEnd }`. */
  result() {
    return this.element.evaluate((element) => element.result);
  }

  /** Every figure's text, by label. */
  figures() {
    return this.page
      .locator('[data-figure]')
      .evaluateAll((all) =>
        Object.fromEntries(
          all.map((each) => [each.dataset.figure, each.querySelector('dd').innerText]),
        ),
      );
  }

  async figure(label) {
    const figures = await this.figures();
    expect(Object.keys(figures)).toContain(label);
    return numberIn(figures[label]);
  }

  /** Presses a button, or a tab, by its name. */
  async press(name, status) {
    await this.page
      .getByRole('button', { name, exact: typeof name === 'string' })
      .first()
      .click();
    return this.settle(status);
  }

  /** Works a control: a choice by its label, a slider by its value, a toggle by a boolean, a seed by nothing. */
  async set(name, value, status) {
    const control = this.page.locator(`[data-setting="${name}"]`);
    await control.evaluate((element) => element.closest('details')?.setAttribute('open', ''));
    const has = async (selector) => (await control.locator(selector).count()) > 0;
    if (await has('select')) await control.locator('select').selectOption({ label: value });
    else if (await has('[type=checkbox]')) await control.locator('input').setChecked(value);
    else if (await has('[type=range]')) await this.#slide(control.locator('input'), value);
    else
      await control
        .getByRole('button', value === undefined ? {} : { name: value, exact: true })
        .click();
    return this.settle(status);
  }

  async #slide(input, value) {
    const stops = (await input.getAttribute('data-stops'))?.split(',').map(Number);
    if (stops) expect(stops).toContain(value);
    await input.fill(String(stops ? stops.indexOf(value) : value));
  }

  /** Runs an experiment, and skips to the end if it plays. */
  async experiment(title) {
    await this.page
      .locator('.experiments')
      .getByRole('button', { name: title, exact: true })
      .click();
    const wasPlaying = await this.element.evaluate(async (element) => {
      await element.updateComplete;
      const pause = element.shadowRoot.querySelector('[aria-label=Pause]');
      pause?.click();
      return pause !== null;
    });
    if (wasPlaying) await (await this.settle()).toEnd();
    return this.settle();
  }

  async toEnd() {
    await this.page.getByLabel('Timeline').press('End');
    return this.settle();
  }

  /** Where a point of a plot is on the screen. By default the plot is the first on the stage. */
  async screenPoint([x, y], plot = this.page.locator('.stage occam-plot').first()) {
    await plot.locator('.area').scrollIntoViewIfNeeded();
    return plot.evaluate(
      (element, point) => {
        const box = element.querySelector('.area').getBoundingClientRect();
        const [across, up] = [element.spec.x, element.spec.y].map(({ domain, log }, axis) => {
          const [value, min, max] = [point[axis], ...domain].map((each) =>
            log ? Math.log(each) : each,
          );
          return (value - min) / (max - min);
        });
        return [box.left + across * box.width, box.bottom - up * box.height];
      },
      [x, y],
    );
  }

  async click(point, plot) {
    await this.page.mouse.click(...(await this.screenPoint(point, plot)));
    return this.settle();
  }

  async drag(from, to, plot) {
    await this.page.mouse.move(...(await this.screenPoint(from, plot)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.screenPoint(to, plot)), { steps: 6 });
    await this.page.mouse.up();
    return this.settle();
  }

  /** The file behind a button under "Take it away", or undefined if the lab says that it has none. */
  async download(label) {
    const button = this.page.locator('.take-away').getByRole('button', { name: label });
    if ((await button.count()) === 0) return undefined;
    const arriving = this.page.waitForEvent('download');
    arriving.catch(() => {});
    const refusal = this.page.locator('.notice', { hasText: 'Nothing to download' });
    await button.click();
    const file = await Promise.race([arriving, refusal.waitFor().catch(() => {})]);
    if (file) return readFileSync(await file.path());
    await refusal.getByRole('button').click();
    return undefined;
  }

  async copyLink() {
    await this.page.getByRole('button', { name: 'Copy link' }).click();
    await this.page.getByText('Link copied').waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  wonChallenges() {
    return this.page
      .locator('[data-challenge].won')
      .evaluateAll((all) => all.map((each) => each.dataset.challenge));
  }
}
