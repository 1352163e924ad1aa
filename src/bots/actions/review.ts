import { adviceForm, confirmationOf, correctionForm, decisionForm } from '../../../cards/decisions.ts';
import { problem } from '../../base/problem.ts';
import type { Dialog, Form } from '../../domain/card.ts';
import { threadOf } from '../../domain/delivery.ts';
import type { Finding } from '../../domain/finding.ts';
import { REVIEW_ACTIONS } from '../../domain/review-actions.ts';
import { Format } from '../../domain/review.ts';
import { redraw, send } from '../../queue/redraw.ts';
import { decide, DECISION_NAMES, type DecisionName } from '../../reviews/decide.ts';
import { showToValidators } from '../../reviews/queue.ts';
import { translatorFor } from '../../texts/index.ts';
import { checkValidator } from '../../workflows/gate.ts';
import { platformOf, type Services } from '../services.ts';
import { onCard, type Actions, type CardClick, type Handler } from './click.ts';
import { changeAndRedraw, type SettingsDeps } from './home.ts';

/** The buttons and forms of a review's card. */

type Deps = SettingsDeps & Pick<Services, 'jobs' | 'directory' | 'userLimiter' | 'gate'>;

type Click = CardClick<'review'>;

const onReview = <Result>(handle: (deps: Deps, click: Click) => Promise<Result>): Handler<Result, Deps> =>
  onCard(['review'], handle);

const deciding = (name: DecisionName, more?: (id: string) => object): Handler<null, Deps> =>
  onReview(async (deps, { card, target, person, form }) => {
    await decide(deps, name, card.subject, person, { ...form?.fields, ...more?.(target.id), version: target.version });
    return null;
  });

const inList = (name: DecisionName): Handler<Dialog | null, Deps> =>
  changeAndRedraw(async (deps, { person, parts: [id = ''] }) => {
    await decide(deps, name, id, person);
  });

const each = <Value>(names: DecisionName[], handlerOf: (name: DecisionName) => Value): Record<string, Value> =>
  Object.fromEntries(names.map((name) => [`review.${name}`, handlerOf(name)]));

const WITH_TEXT = DECISION_NAMES.filter((name) => REVIEW_ACTIONS[name].asks);
const WITHOUT_TEXT = DECISION_NAMES.filter((name) => !WITH_TEXT.includes(name) && name !== 'correct');

export const reviewActions: Actions<Deps> = {
  queued: {
    ...each(WITHOUT_TEXT, deciding),
    'review.hand': onReview(async (deps, click) => {
      const { validator } = await decide(deps, 'hand', click.card.subject, click.person);
      const names = (await deps.directory.holdersOf(validator)).map(({ name }) => name);
      await confirmSending(deps, click, names);
    }),
    'review.share': onReview(async (deps, click) =>
      confirmSending(deps, click, await showToValidators(deps, await deps.gate.find(click.card.subject), click.person)),
    ),
    'review.strike': deciding('correct', (strike) => ({ strike })),
    'review.page': onReview(turnPage),
    'review.export': onReview(requestExport),
  },
  clicks: {
    ...each(WITH_TEXT, (name) => onReview((deps, click) => openDecisionForm(deps, click, name))),
    'review.correct': onReview(async (deps, click) => {
      const finding = (await findingsFor(deps, click)).find(({ rule }) => rule === click.target.id);
      return correctionForm(click.target, finding, click.language);
    }),
    'review.advise': onReview(async (deps, click) => {
      const { target, language } = click;
      const question = confirmationOf(target.version, await findingsFor(deps, click), translatorFor(language));
      return adviceForm(target, question, language);
    }),
    'queue.claim': inList('claim'),
    'queue.release': inList('release'),
  },
  forms: { ...each(WITH_TEXT, deciding), 'review.correct': deciding('correct', (id) => ({ rule: id || undefined })) },
};

/** Checks the role before the person types anything. The gate checks it again when the form is sent. */
async function openDecisionForm({ gate }: Deps, click: Click, name: DecisionName): Promise<Form | null> {
  checkValidator(click.person, await gate.find(click.card.subject));
  return decisionForm(name, click.target, click.language);
}

/** The findings of the version that the clicked card shows. */
async function findingsFor({ gate, store }: Deps, { card, target, person }: Click): Promise<Finding[]> {
  const review = await gate.find(card.subject);
  checkValidator(person, review);
  const proposal = await store.reviews.proposal({ id: review.id, version: target.version });
  if (!proposal) throw problem('review.old_version', { version: target.version, current: review.version });
  return proposal.rows;
}

async function turnPage(deps: Deps, { card, target }: Click): Promise<void> {
  await deps.store.deliveries.change(card.id, { ...card.content, page: target.page, version: target.version });
  await redraw(deps, card.subject);
}

async function confirmSending(deps: Deps, { card, user, language }: Click, names: string[]): Promise<void> {
  if (names.length === 0) throw problem('card.no_lawyer');
  const text = translatorFor(language)('card.shared', { names: names.join(', ') });
  await platformOf(deps, card.platform).postPrivately(card.place, user, text);
}

async function requestExport(deps: Deps, { id, action, card, target, user, person }: Click): Promise<void> {
  const { review } = await deps.gate.release(card.subject, target.version);
  const format = Format.catch('docx').parse(action.split('.')[2]);
  const content = { type: 'export', format, version: review.version, actor: person.id } as const;
  await send(deps, { ...threadOf(card), id, user, language: review.language, content });
}
