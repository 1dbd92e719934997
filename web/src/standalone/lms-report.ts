import type { OccamLab } from '../element/occam-lab.ts';
import { saveState } from '../session/saved-state.ts';
import type { Session } from '../session/session.ts';
import { Lms } from './lms.ts';

/** A drag makes many changes, and each save is a request to the platform. */
const saveMilliseconds = 2000;

const notices = {
  unconnected: {
    title: 'Your score is not being recorded',
    text: 'The lab works, but no course is listening. For a grade, open it from your course.',
  },
  refused: {
    title: 'Your course did not save your progress',
    text: 'Check your connection. The lab tries again at your next change.',
  },
};

/** What the platform held when this visit began. A visit never makes it worse. */
interface Standing {
  score: number;
  status: string;
}

function valuesOf(session: Session, before: Standing): Record<string, string> {
  const { score, isComplete, challenges } = session.scorecard.progress;
  const isGraded = challenges.length > 0;
  const status = isComplete || !isGraded ? 'completed' : 'incomplete';
  const wasDone = ['completed', 'passed'].includes(before.status);
  return {
    ...(isGraded && {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(Math.max(score, before.score)),
    }),
    'cmi.core.lesson_status': wasDone ? before.status : status,
    'cmi.suspend_data': JSON.stringify(saveState(session, { compact: true })),
    // Or else the platform may start the next visit afresh.
    'cmi.core.exit': 'suspend',
  };
}

/** Saves as the student goes, since a browser may drop a request made while the page closes. */
function keepSaving(lab: OccamLab, session: Session, lms: Lms): () => void {
  const before = {
    score: Math.min(Number(lms.read('cmi.core.score.raw')) || 0, 100),
    status: lms.read('cmi.core.lesson_status'),
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasSaved = true;
  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    const isSaved = lms.save(valuesOf(session, before));
    if (wasSaved && !isSaved) session.say(notices.refused);
    else if (isSaved && session.notice === notices.refused) session.say(undefined);
    wasSaved = isSaved;
  }
  lab.addEventListener('occam-progress', save);
  lab.addEventListener('occam-change', () => (timer ??= setTimeout(save, saveMilliseconds)));
  document.addEventListener('visibilitychange', () => timer !== undefined && save());
  save();
  return save;
}

/** Resumes from the platform's record, then keeps the score, completion and place in it. */
export async function reportToLms(lab: OccamLab): Promise<void> {
  const lms = Lms.connect();
  let save: (() => void) | undefined;
  addEventListener('pagehide', ({ persisted }) => {
    save?.();
    if (!persisted) lms?.finish();
  });
  const saved = lms?.read('cmi.suspend_data');
  // Either waits for the lab to start. A record that cannot be read leaves it at its start.
  await (saved ? lab.setState(saved) : lab.getState()).catch(() => {});
  const { session } = lab;
  if (!session) return;
  if (!lms) {
    if (lab.progress!.challenges.length > 0) session.say(notices.unconnected);
  } else if (!['browse', 'review'].includes(lms.read('cmi.core.lesson_mode'))) {
    save = keepSaving(lab, session, lms);
  }
}
