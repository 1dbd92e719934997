import { expect, test } from 'vitest';
import { plainEmbed, readEmbed, writeEmbed } from '../../web/src/embed/description.ts';
import { restoreState, saveState } from '../../web/src/session/saved-state.ts';
import { idOf } from '../../web/src/frame/goals.ts';
import { writeParams } from '../../web/src/embed/link.ts';
import { initialState } from '../../web/src/frame/state.ts';
import { asJson, departures, kept, keptNames } from '../support/kept.js';
import { everyLab, sessionAt } from './support/labs.js';
import { useSite } from './support/site.js';

const site = useSite();
const labs = new Map(everyLab);

/** A link of each experiment, one with drawn points, and one with a change in mid-run. */
function linksOf(lab) {
  const { settings, experiments } = lab;
  const start = initialState(settings);
  const states = experiments.map((each) => ({
    ...start,
    values: { ...start.values, ...each.settings },
  }));
  const live = Object.keys(settings).find((name) => settings[name].affects === 'live');
  if (live)
    states.push({
      ...start,
      changes: [{ step: 2, name: live, value: start.values[live] }],
      step: 3,
    });
  const links = states.map((state) => writeParams(state, settings, true));
  const points = 'rs.-5k.0_-1jk.2s.3';
  if (settings.drawn?.read(points)) links.push(`v=1&drawn=${points}`);
  return [...new Set(links)].filter((params) => params !== 'v=1');
}

function embedOf(lab, start) {
  const [locked, hidden] = Object.keys(lab.settings);
  const thresholds = lab.challenges.map((challenge) => [
    idOf(challenge),
    Object.fromEntries(
      Object.entries(challenge.thresholds ?? {}).map(([name, { max }]) => [name, max]),
    ),
  ]);
  return writeEmbed(
    {
      ...plainEmbed(lab, start),
      title: 'Exercice nº 1',
      instructions: 'Look & think.\nThen answer.',
      theme: 'dark',
      omitted: ['lesson'],
      locked: [locked],
      hidden: [hidden],
      thresholds: Object.fromEntries(thresholds),
    },
    lab,
  );
}

async function record(id, lab) {
  const links = linksOf(lab).map((params) => ({ params, read: readEmbed(params, lab).now }));
  const embed = embedOf(lab, links[0].read);
  const session = sessionAt(id, lab, links[0].params);
  session.scorecard.restore([idOf(lab.challenges[0])]);
  return {
    links,
    embed: { params: embed, read: readEmbed(embed, lab).embed },
    state: saveState(session),
    figures: await (await site.open(id, links[0].params)).figures(),
  };
}

/** The figures' numbers, which must stay, without their wording, which may change. */
function numbersIn(figures, labels) {
  return Object.fromEntries(labels.map((label) => [label, figures[label]?.match(/[\d.]*\d/g)]));
}

test.each([...new Set([...labs.keys(), ...keptNames('labs')])])(
  'the kept links, embed and state of %s give the settings and figures that they did',
  async (id) => {
    const lab = labs.get(id);
    const { links, embed, state, figures } = await kept('labs', id, () => record(id, lab));
    for (const { params, read } of links) {
      const { now, ignored } = readEmbed(params, lab);
      expect([...ignored, ...departures(asJson(now), read)], params).toEqual([]);
    }
    const opening = readEmbed(embed.params, lab);
    expect([...opening.ignored, ...departures(asJson(opening.embed), embed.read)]).toEqual([]);
    const session = sessionAt(id, lab);
    restoreState(session, state);
    const restored = Object.entries(links[0].read.values).filter(
      ([name]) => !state.withheld.includes(name),
    );
    expect(departures(asJson(session.state.values), Object.fromEntries(restored))).toEqual([]);
    expect(session.scorecard.wonIds).toEqual(state.won);

    // All three are of one run, so the lab trains only once.
    const shown = await site.open(id, links[0].params);
    const labels = Object.keys(figures).filter((label) => /\d/.test(figures[label]));
    expect(labels).not.toEqual([]);
    for (const open of [
      () => {},
      (element, given) => element.setState(given.state),
      (element, given) => element.setAttribute('params', given.params),
    ]) {
      await shown.element.evaluate(open, { state, params: embed.params });
      expect(numbersIn(await (await shown.settle()).figures(), labels)).toEqual(
        numbersIn(figures, labels),
      );
    }
  },
);
