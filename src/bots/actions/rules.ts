import { bookPanel, importCard } from '../../../cards/settings/rule-books.ts';
import { bookForm, ruleForm, rulesImportForm } from '../../../cards/settings/rule-forms.ts';
import { problem } from '../../base/problem.ts';
import type { Dialog, Panel } from '../../domain/card.ts';
import type { NamedBook, Rule, RuleBook } from '../../domain/rule-book.ts';
import { redraw } from '../../queue/redraw.ts';
import { message, translatorFor } from '../../texts/index.ts';
import { inLanguage } from '../../texts/language.ts';
import { withBookDetails, withImport, withoutRule, withRule } from '../../workflows/rules/edit.ts';
import { BookFormat, readRuleBook, writeRuleBook } from '../../workflows/rules/files.ts';
import { checkEditor, nameFrom } from '../../workflows/rules/library.ts';
import { currentRule } from '../../workflows/rules/translations.ts';
import { fetchFile, type Services } from '../services.ts';
import { onCard, type Actions, type Handler } from './click.ts';
import {
  changeAndRedraw,
  deliverFile,
  drawSettings,
  noticePanel,
  settingsClickOf,
  type SettingsClick,
  type SettingsDeps,
} from './home.ts';

type Deps = SettingsDeps & Pick<Services, 'jobs' | 'directory'>;

/** A target's id is `rules/BOOK/RULE_INDEX`, where the index refers to the target's version of the book. */
export function forRuleEditors<Given>(
  handle: (deps: Given, choice: SettingsClick) => Promise<Dialog>,
): Handler<Dialog, Given> {
  return (deps, click) => {
    checkEditor(click.person);
    return handle(deps, settingsClickOf(click));
  };
}

export const ruleActions: Actions<Deps> = {
  clicks: {
    'rules.show': forRuleEditors(async (deps, choice) =>
      bookPanel(await bookOf(deps, choice), choice.target.page, choice.language),
    ),
    'rules.create': forRuleEditors((_, { target, language }) => Promise.resolve(bookForm(target, null, language))),
    'rules.about': forRuleEditors(async (deps, choice) => {
      const { book, version } = await bookOf(deps, choice);
      return bookForm({ ...choice.target, version }, book, choice.language);
    }),
    'rules.import': forRuleEditors((_, { language }) => Promise.resolve(rulesImportForm(translatorFor(language)))),
    'rules.export': forRuleEditors(exportBook),
    'rules.save': (deps, click) => (click.target.card ? saveFromCard(deps, click) : forRuleEditors(save)(deps, click)),
    'rules.remove': changeAndRedraw(async ({ books }, { person, parts: [name = ''] }) => {
      await books.change(person, name, () => null);
    }),
    'rule.edit': forRuleEditors(async (deps, choice) => {
      const rule = await ruleOf(deps, choice);
      return ruleForm(choice.target, rule && currentRule(rule), choice.language);
    }),
    'rule.remove': forRuleEditors(async (deps, choice) => {
      const rule = await ruleOf(deps, choice);
      return change(deps, choice, (book) => withoutRule(book, rule));
    }),
  },
  forms: {
    'rules.create': forRuleEditors(create),
    'rules.about': forRuleEditors(async (deps, choice) => {
      const seen = await bookAtShownVersion(deps, choice);
      return change(deps, choice, (book) => withBookDetails(book, seen, choice.form?.fields ?? {}, choice.language));
    }),
    'rules.import': forRuleEditors(preview),
    'rule.edit': forRuleEditors(async (deps, choice) => {
      const [rule, { rules }] = await Promise.all([ruleOf(deps, choice), bookAtShownVersion(deps, choice)]);
      return change(deps, choice, (book) => withRule(book, rule, choice.form?.fields ?? {}, choice.language, rules));
    }),
  },
};

function bookOf({ books }: Deps, { parts: [name = ''] }: SettingsClick): Promise<NamedBook> {
  return books.find(name);
}

async function bookAtShownVersion({ books }: Deps, { parts: [name = ''], target }: SettingsClick): Promise<RuleBook> {
  return (await books.find(name, target.version)).book;
}

async function ruleOf(deps: Deps, choice: SettingsClick): Promise<Rule | undefined> {
  const [, place] = choice.parts;
  return place === undefined ? undefined : (await bookAtShownVersion(deps, choice)).rules[Number(place)];
}

function change(deps: Deps, choice: SettingsClick, edit: (book: RuleBook) => RuleBook): Promise<Panel> {
  const [name = ''] = choice.parts;
  return saveAndShow(deps, choice, name, (book) => {
    if (!book) throw problem('rules.not_found', { name });
    return edit(book);
  });
}

/** Saves, and shows the book as it now is. */
async function saveAndShow(
  deps: Deps,
  choice: SettingsClick,
  name: string,
  edit: (book: RuleBook | null) => RuleBook,
): Promise<Panel> {
  await deps.books.change(choice.person, name, edit);
  await drawSettings(deps, choice, 'rules');
  return bookPanel(await deps.books.find(name), choice.target.page, choice.language);
}

function create(deps: Deps, choice: SettingsClick): Promise<Panel> {
  const { language } = choice;
  const fields = choice.form?.fields ?? {};
  const name = nameFrom(fields['book'] ?? '');
  return saveAndShow(deps, choice, name, (book) => {
    if (book) throw problem('rules.exists', { name });
    return withBookDetails(withRule({}, undefined, fields, language), {}, fields, language);
  });
}

async function preview(deps: Deps, choice: SettingsClick): Promise<Panel> {
  const { id, form, language } = choice;
  const [remote] = form?.files ?? [];
  const file = remote && (await fetchFile(deps, choice, remote));
  const understood = await readRuleBook(file?.bytes ?? form?.fields['pasted'] ?? '');
  const pending = { ...understood, name: nameFrom(file?.name ?? inLanguage(understood.book.title ?? '', 'en')) };
  await deps.store.ruleBooks.savePendingImport(id, pending);
  const isTaken = !!(await deps.books.get(pending.name));
  return { ...noticePanel([], language), blocks: importCard(pending, { id: `rules/${id}` }, isTaken, language).blocks };
}

async function save(deps: Deps, choice: SettingsClick): Promise<Panel> {
  const pending = await deps.store.ruleBooks.pendingImport(choice.parts[0] ?? '');
  if (!pending) throw problem('rules.expired');
  return saveAndShow(deps, choice, pending.name, (book) => withImport(book, pending.book));
}

const saveFromCard = onCard(['rules', 'notice'], async (deps: Deps, click) => {
  const { card, person } = click;
  checkEditor(person);
  if (!(await deps.directory.isAmong(person, card))) throw problem('rules.forbidden');
  await save(deps, { ...click, parts: [card.id] });
  const { name = '' } = (await deps.store.ruleBooks.pendingImport(card.id)) ?? {};
  const { version } = await deps.books.find(name);
  await deps.store.deliveries.change(card.id, { type: 'notice', message: message('rules.saved', { name, version }) });
  await redraw(deps, card.subject);
  return null;
});

async function exportBook(deps: Deps, choice: SettingsClick): Promise<Panel> {
  const { name, book } = await bookOf(deps, choice);
  const file = await writeRuleBook(name, book, BookFormat.catch('xlsx').parse(choice.action.split('.')[2]));
  return { ...noticePanel([], choice.language), blocks: [await deliverFile(deps, choice, file)] };
}
