import { z } from 'zod';
import type { Panel } from '../../../cards/card.ts';
import {
  examplesForm,
  examplesPanel,
  learningPanel,
  precedentBlock,
  RULES_A_PAGE,
} from '../../../cards/settings/learning.ts';
import { titleOf } from '../../../cards/settings/rule-books.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { problem } from '../../base/problem.ts';
import { Side, SIDES } from '../../documents/profile/kinds.ts';
import { draftExamples } from '../../workflows/learning/drafts.ts';
import { EXAMPLE_FIELDS, type Rule, type RuleBook } from '../../workflows/rule-book.ts';
import { isSame, withExamples, withoutExample } from '../../workflows/rules/edit.ts';
import { checkEditor } from '../../workflows/rules/shelf.ts';
import { isAmong, reviewFor } from '../access.ts';
import { platformOf, send, type Chat } from '../chat.ts';
import { learningFor, precedentsNear, sightFor } from '../learning.ts';
import { onCard, type Actions, type CardClick, type Click } from './click.ts';
import { choiceOf, noticePanel, type Choice } from './home.ts';
import { editing } from './rules.ts';

/** A platform allows three seconds to open a dialog. */
const PATIENCE_MS = 1000;
const DRAFTING_MS = 3_600_000;

/** A target's id is `rules`, a book's name, and then a side, or a rule's place with perhaps one of its examples. */
export const learningActions: Actions = {
  queued: { 'examples.draft': draft },
  clicks: {
    'learning.show': editing(showLearning),
    'review.precedent': onCard(['review'], showPrecedent),
    'examples.show': editing(async (chat, choice) => showExamples(chat, choice, await ruleOf(chat, choice))),
    'examples.add': editing(async (chat, { target, language, person }) => {
      const card = await chat.store.deliveries.get(target.card);
      const drafts =
        card?.content.type === 'examples' && (await isAmong(chat, person, card)) ? card.content.drafts : {};
      return examplesForm(target, drafts, language);
    }),
    'examples.remove': editing((chat, choice) => {
      const [, , list, index] = choice.parts;
      const field = z.enum(EXAMPLE_FIELDS).catch('meets').parse(list);
      return change(chat, choice, (book, rule) => withoutExample(book, rule, field, rule[field]?.[Number(index)]));
    }),
  },
  forms: {
    'examples.add': editing((chat, choice) => {
      const typed = EXAMPLE_FIELDS.map((field) => [field, choice.form?.fields[field]?.split('\n')] as const);
      return change(chat, choice, (book, rule) => withExamples(book, rule, Object.fromEntries(typed)));
    }),
  },
};

async function showLearning(
  chat: Chat,
  { parts: [name = '', side], person, language, target }: Choice,
): Promise<Panel> {
  const named = await chat.engine.books.find(name);
  const from = target.page * RULES_A_PAGE;
  const learning = await learningFor(chat, person, name, {
    side: Side.safeParse(side).data,
    language,
    range: [from, from + RULES_A_PAGE],
    patienceMs: PATIENCE_MS,
  });
  return learningPanel(
    titleOf(named, language),
    learning,
    SIDES[named.book.kind ?? 'commercial'],
    target.page,
    language,
  );
}

async function showPrecedent(chat: Chat, { card, target, person, language }: CardClick<'review'>): Promise<Panel> {
  const say = speaking(language);
  const review = await reviewFor(chat, person, card.subject);
  const proposal = await chat.store.reviews.proposal({ id: review.id, version: target.version });
  const rows = proposal?.rows.filter(({ rule }) => rule === target.id) ?? [];
  const [precedent] = Object.values(await precedentsNear({ ...chat, sees: sightFor(chat, person) }, review, rows));
  const panel = { ...noticePanel([say('precedent.none')], language), title: say('button.precedent') };
  return precedent ? { ...panel, blocks: [precedentBlock(precedent, say)] } : panel;
}

async function ruleOf({ engine }: Chat, { parts: [name = '', place = ''], target }: Choice): Promise<Rule> {
  const rule = (await engine.books.find(name, target.version)).book.rules[Number(place)];
  if (!rule) throw problem('learning.no_rule', { rule: place });
  return rule;
}

/** As the rule now stands. */
async function showExamples(chat: Chat, { parts: [name = ''], target, language }: Choice, seen: Rule): Promise<Panel> {
  const { book, version } = await chat.engine.books.find(name);
  const place = book.rules.findIndex((rule) => isSame(rule, seen));
  const rule = book.rules[place];
  if (!rule) throw problem('learning.no_rule', { rule: seen.id });
  const here = { id: `rules/${name}/${place}`, version, page: target.page };
  return examplesPanel(rule, here, await chat.router.isConnected(), language);
}

async function change(chat: Chat, choice: Choice, edit: (book: RuleBook, rule: Rule) => RuleBook): Promise<Panel> {
  const [name = ''] = choice.parts;
  const rule = await ruleOf(chat, choice);
  await chat.engine.books.change(choice.person, name, (book) => {
    if (!book) throw problem('rules.not_found', { name });
    return edit(book, rule);
  });
  return showExamples(chat, choice, rule);
}

async function draft(chat: Chat, click: Click): Promise<void> {
  checkEditor(click.person);
  const choice = choiceOf(click);
  const { id, platform, user, language, target } = click;
  const [{ book }, rule] = [await chat.engine.books.find(choice.parts[0] ?? ''), await ruleOf(chat, choice)];
  await chat.allowance.spend(click.person, 'work');
  const caller = { agent: 'examples', subject: id, channels: [], signal: AbortSignal.timeout(DRAFTING_MS) };
  const drafts = await draftExamples(book, rule, chat.router, caller);
  const content = {
    type: 'examples',
    rule: rule.id,
    target: { id: target.id, version: target.version },
    drafts,
  } as const;
  const place = await platformOf(chat, platform).directPlace(user);
  await send(chat, { id, subject: id, platform, place, user, language, content });
}
