import { adviceForm, confirmationOf, correctionForm } from '../../../cards/correction.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { problem } from '../../base/problem.ts';
import { checkValidator } from '../../workflows/gate.ts';
import type { Row } from '../../workflows/review.ts';
import type { Chat } from '../chat.ts';
import { onCard, type Actions, type CardClick, type Handler } from './click.ts';
import { changing } from './home.ts';

/** What a validator does with a proposal before deciding on it. */

const claiming = (isTaking: boolean): Handler =>
  onCard(['review'], ({ gate }, { card, person }) => gate.claim(card.subject, person, isTaking));

const claimingFromList = (isTaking: boolean): ReturnType<typeof changing> =>
  changing(async ({ gate }, { person, parts: [id = ''] }) => {
    await gate.claim(id, person, isTaking);
  });

export const deskActions: Actions = {
  queued: {
    'review.claim': claiming(true),
    'review.release': claiming(false),
    'review.strike': onCard(['review'], ({ gate }, { card, target, person }) =>
      gate.correct(card.subject, target.version, person, { strike: target.id }),
    ),
  },
  clicks: {
    'review.correct': onCard(['review'], async (chat, click) => {
      const row = (await rowsFor(chat, click)).find(({ rule }) => rule === click.target.id);
      return correctionForm(click.target, row, click.language);
    }),
    'review.advise': onCard(['review'], async (chat, click) => {
      const { target, language } = click;
      return adviceForm(
        target,
        confirmationOf(target.version, await rowsFor(chat, click), speaking(language)),
        language,
      );
    }),
    'queue.claim': claimingFromList(true),
    'queue.release': claimingFromList(false),
  },
  forms: {
    'review.correct': onCard(['review'], async ({ gate }, { card, target, person, form }) => {
      await gate.correct(card.subject, target.version, person, { ...form?.fields, rule: target.id || undefined });
      return null;
    }),
  },
};

/** Those of the version on the card that was pressed. */
async function rowsFor({ gate, store }: Chat, { card, target, person }: CardClick<'review'>): Promise<Row[]> {
  const review = await gate.find(card.subject);
  checkValidator(person, review);
  const proposal = await store.reviews.proposal({ id: review.id, version: target.version });
  if (!proposal) throw problem('review.old_version', { version: target.version, current: review.version });
  return proposal.rows;
}
