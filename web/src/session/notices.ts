/** What a session tells the learner, under the stage. */
export interface Notice {
  title: string;
  text: string;
}

export const lockedNotice: Notice = {
  title: 'Locked',
  text: 'That stays as it is in this exercise.',
};

export function ignoredNotice(names: string[]): Notice | undefined {
  if (names.length === 0) return undefined;
  const listed = names.slice(0, 5).join(', ') + (names.length > 5 ? ' and more' : '');
  return {
    title: 'Part of the link was ignored',
    text: `These are unknown or out of range: ${listed}.`,
  };
}
