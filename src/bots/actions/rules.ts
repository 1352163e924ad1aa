import type { Dialog, Panel } from '../../../cards/card.ts';
import { bookPanel, importCard } from '../../../cards/settings/rule-books.ts';
import { bookForm, ruleForm, rulesImportForm } from '../../../cards/settings/rule-forms.ts';
import { message, speaking } from '../../../cards/texts/index.ts';
import { inLanguage } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { redraw } from '../../queue/redraw.ts';
import type { Rule, RuleBook } from '../../workflows/rule-book.ts';
import { withAbout, withImport, withoutRule, withRule } from '../../workflows/rules/edit.ts';
import { BookFormat, readRuleBook, writeRuleBook } from '../../workflows/rules/files.ts';
import { checkEditor, nameFrom, type Named } from '../../workflows/rules/shelf.ts';
import { currentRule } from '../../workflows/rules/translations.ts';
import { isAmong } from '../access.ts';
import { fetchFile, type Chat } from '../chat.ts';
import { onCard, type Actions, type Handler } from './click.ts';
import { changing, choiceOf, drawHome, handOver, noticePanel, type Choice } from './home.ts';

/** A target's id is `rules`, then a book's name, then a rule's place in the target's version of it. */
export function editing(handle: (chat: Chat, choice: Choice) => Promise<Dialog>): Handler<Dialog> {
  return (chat, click) => {
    checkEditor(click.person);
    return handle(chat, choiceOf(click));
  };
}

export const ruleActions: Actions = {
  queued: {},
  clicks: {
    'rules.show': editing(async (chat, choice) =>
      bookPanel(await bookOf(chat, choice), choice.target.page, choice.language),
    ),
    'rules.create': editing((_, { target, language }) => Promise.resolve(bookForm(target, null, language))),
    'rules.about': editing(async (chat, choice) => {
      const { book, version } = await bookOf(chat, choice);
      return bookForm({ ...choice.target, version }, book, choice.language);
    }),
    'rules.import': editing((_, { language }) => Promise.resolve(rulesImportForm(speaking(language)))),
    'rules.export': editing(exportBook),
    'rules.save': (chat, click) => (click.target.card ? saveFromCard(chat, click) : editing(save)(chat, click)),
    'rules.remove': changing(async ({ engine }, { person, parts: [name = ''] }) => {
      await engine.books.change(person, name, () => null);
    }),
    'rule.edit': editing(async (chat, choice) => {
      const rule = await ruleOf(chat, choice);
      return ruleForm(choice.target, rule && currentRule(rule), choice.language);
    }),
    'rule.remove': editing(async (chat, choice) => {
      const rule = await ruleOf(chat, choice);
      return change(chat, choice, (book) => withoutRule(book, rule));
    }),
  },
  forms: {
    'rules.create': editing(create),
    'rules.about': editing(async (chat, choice) => {
      const seen = await bookSeen(chat, choice);
      return change(chat, choice, (book) => withAbout(book, seen, choice.form?.fields ?? {}, choice.language));
    }),
    'rules.import': editing(preview),
    'rule.edit': editing(async (chat, choice) => {
      const [rule, { rules }] = await Promise.all([ruleOf(chat, choice), bookSeen(chat, choice)]);
      return change(chat, choice, (book) => withRule(book, rule, choice.form?.fields ?? {}, choice.language, rules));
    }),
  },
};

function bookOf({ engine }: Chat, { parts: [name = ''] }: Choice): Promise<Named> {
  return engine.books.find(name);
}

async function bookSeen({ engine }: Chat, { parts: [name = ''], target }: Choice): Promise<RuleBook> {
  return (await engine.books.find(name, target.version)).book;
}

async function ruleOf(chat: Chat, choice: Choice): Promise<Rule | undefined> {
  const [, place] = choice.parts;
  return place === undefined ? undefined : (await bookSeen(chat, choice)).rules[Number(place)];
}

function change(chat: Chat, choice: Choice, edit: (book: RuleBook) => RuleBook): Promise<Panel> {
  const [name = ''] = choice.parts;
  return put(chat, choice, name, (book) => {
    if (!book) throw problem('rules.not_found', { name });
    return edit(book);
  });
}

/** Saves, and shows the book as it now is. */
async function put(
  chat: Chat,
  choice: Choice,
  name: string,
  edit: (book: RuleBook | null) => RuleBook,
): Promise<Panel> {
  await chat.engine.books.change(choice.person, name, edit);
  await drawHome(chat, choice, 'rules');
  return bookPanel(await chat.engine.books.find(name), choice.target.page, choice.language);
}

function create(chat: Chat, choice: Choice): Promise<Panel> {
  const { language } = choice;
  const fields = choice.form?.fields ?? {};
  const name = nameFrom(fields['book'] ?? '');
  return put(chat, choice, name, (book) => {
    if (book) throw problem('rules.exists', { name });
    return withAbout(withRule({}, undefined, fields, language), {}, fields, language);
  });
}

async function preview(chat: Chat, choice: Choice): Promise<Panel> {
  const { id, form, language } = choice;
  const [remote] = form?.files ?? [];
  const file = remote && (await fetchFile(chat, choice, remote));
  const understood = await readRuleBook(file?.bytes ?? form?.fields['pasted'] ?? '');
  const pending = { ...understood, name: nameFrom(file?.name ?? inLanguage(understood.book.title ?? '', 'en')) };
  await chat.store.ruleBooks.propose(id, pending);
  const isTaken = !!(await chat.engine.books.get(pending.name));
  return { ...noticePanel([], language), blocks: importCard(pending, { id: `rules/${id}` }, isTaken, language).blocks };
}

async function save(chat: Chat, choice: Choice): Promise<Panel> {
  const pending = await chat.store.ruleBooks.proposed(choice.parts[0] ?? '');
  if (!pending) throw problem('rules.expired');
  return put(chat, choice, pending.name, (book) => withImport(book, pending.book));
}

const saveFromCard = onCard(['rules', 'notice'], async (chat, click) => {
  const { card, person } = click;
  checkEditor(person);
  if (!(await isAmong(chat, person, card))) throw problem('rules.forbidden');
  await save(chat, { ...click, parts: [card.id] });
  const { name = '' } = (await chat.store.ruleBooks.proposed(card.id)) ?? {};
  const { version } = await chat.engine.books.find(name);
  await chat.store.deliveries.change(card.id, { type: 'notice', message: message('rules.saved', { name, version }) });
  await redraw(chat, card.subject);
  return null;
});

async function exportBook(chat: Chat, choice: Choice): Promise<Panel> {
  const { name, book } = await bookOf(chat, choice);
  const file = await writeRuleBook(name, book, BookFormat.catch('xlsx').parse(choice.action.split('.')[2]));
  return { ...noticePanel([], choice.language), blocks: [await handOver(chat, choice, file)] };
}
