import { checkLines, unamendedTitles } from '../src/domain/amendment-text.ts';
import type { Block, Form, Target } from '../src/domain/card.ts';
import type { Proposal } from '../src/domain/proposal.ts';
import { Advice, lastValidation, RedlineAuthor, type Review } from '../src/domain/review.ts';
import { translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { adviceText, confirmationOf } from './decisions.ts';
import { firstPage } from './pages.ts';
import { choice, formOf } from './settings/lists.ts';

/** What a lawyer is told and asked before validating. */

type Checked = Pick<Proposal, 'rows' | 'risks' | 'checks'>;
type Decided = Pick<Review, 'version' | 'history'>;

/** Slack's limit for the question on a button. */
const LONGEST_QUESTION = 300;

/** The open findings that have no amendment, and what code found in the amended text. */
export function cautionsOf(proposal: Checked, language: Language): string[] {
  const titles = unamendedTitles(proposal).join(' · ');
  const unamended = titles ? [translatorFor(language)('amended.unamended', { titles })] : [];
  return [...unamended, ...checkLines(proposal, language)];
}

export function cautionBlocks(proposal: Checked, language: Language): Block[] {
  const bullets = cautionsOf(proposal, language).map((text): Block => ({ type: 'bullet', text }));
  const lead = `⚠️ ${translatorFor(language)('confirm.cautions')}`;
  return bullets.length > 0 ? [{ type: 'divider' }, { type: 'text', lead, text: '' }, ...bullets] : [];
}

/** The question on the Validate button. Cautions that do not fit are counted, since the card lists them. */
export function validationQuestion(review: Decided, proposal: Checked, language: Language): string {
  const say = translatorFor(language);
  const { advice, author, by } = lastValidation(review);
  const rest = [
    confirmationOf(review.version, proposal.rows, say),
    ...(advice ? [`${adviceText(advice, say)}.`] : []),
    ...(author === 'lawyer' && by ? [say('confirm.own_name', { name: by.name })] : []),
  ];
  const whole = [...cautionsOf(proposal, language), ...rest].join(' ');
  if (whole.length <= LONGEST_QUESTION) return whole;
  const counts = { unamended: unamendedTitles(proposal).length, checks: proposal.checks?.length ?? 0 };
  return [say('confirm.counted', counts), ...rest].join(' ');
}

/** It offers the last advice and author again. */
export function validationForm(target: Target, review: Decided, proposal: Checked, language: Language): Form {
  const say = translatorFor(language);
  const { advice, author } = lastValidation(review);
  const advices = (['none', ...Advice.options] as const).map((one): [string, string] => [one, say(`advice.${one}`)]);
  const authors = RedlineAuthor.options.map((one): [string, string] => [one, say(`confirm.author.${one}`)]);
  const fields = [
    choice('advice', say('form.advice'), advices, advice),
    choice('author', say('confirm.author'), authors, author),
  ];
  const question: Block = { type: 'text', text: confirmationOf(review.version, proposal.rows, say) };
  const label = say('button.validate');
  return {
    ...formOf(say, label, 'review.validate', target, fields),
    submit: label,
    intro: firstPage([question, ...cautionBlocks(proposal, language)], say),
  };
}
