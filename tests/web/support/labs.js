import { vi } from 'vitest';
import { entries } from '../../../web/src/catalogue.ts';
import { readEmbed } from '../../../web/src/embed/description.ts';
import { Scorecard } from '../../../web/src/session/scorecard.ts';

// Some guides take a name from a module that draws.
vi.mock('../../../web/src/plot/plot.ts', () => ({}));

/** `[id, { settings, experiments, challenges }]` for each lab: all of it that needs no page. */
export const everyLab = await Promise.all(
  entries.map(async ({ id }) => {
    const { settings } = await import(`../../../web/labs/${id}/settings.ts`);
    const { experiments, challenges } = await import(`../../../web/labs/${id}/guide.ts`);
    return [id, { settings, experiments, challenges }];
  }),
);

/** As much of a Session as saving and restoring use. */
export function sessionAt(id, lab, params = '') {
  const { embed } = readEmbed(params, lab);
  const session = { id, lab, state: embed.start, scorecard: new Scorecard() };
  session.scorecard.setGoals(lab, embed);
  session.restore = (state) => (session.state = state);
  return session;
}
