import type { Field, Form, Target } from '../src/domain/card.ts';
import type { ReviewOffer } from '../src/domain/delivery.ts';
import type { DocumentKind } from '../src/domain/document.ts';
import { Subject, type EmployerContext } from '../src/domain/employer.ts';
import type { NamedBook } from '../src/domain/rule-book.ts';
import { translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { choice, formOf } from './settings/lists.ts';
import { titleOf } from './settings/rule-books.ts';
import { sideField } from './settings/rule-forms.ts';

const maxLength = 2000;
export const LANGUAGES: [Language, string][] = [
  ['fr', 'Français'],
  ['nl', 'Nederlands'],
  ['en', 'English'],
];

export function startForm(
  target: Target,
  { context, plan }: ReviewOffer,
  kinds: DocumentKind[],
  books: NamedBook[],
  language: Language,
): Form {
  const say = translatorFor(language);
  const options = kinds.map((kind): [string, string] => [kind, say(`document.${kind}`)]);
  return {
    title: say('button.start'),
    submit: say('button.start'),
    cancel: say('button.cancel'),
    action: 'review.start',
    target,
    fields: [
      ...(kinds.length > 0
        ? [choice('kind', say('form.kind'), options, plan?.kind), sideField(say('form.side'), plan?.side, say)]
        : []),
      bookField(books, plan?.book, language),
      { type: 'text', name: 'context', label: say('form.context'), value: context, optional: true, maxLength },
      { type: 'choice', name: 'language', label: say('form.language'), value: language, options: LANGUAGES },
    ],
  };
}

/** Slack offers at most a hundred options. */
export function bookField(books: NamedBook[], name: string | null | undefined, language: Language): Field {
  const say = translatorFor(language);
  const listed = books.toSorted((a, b) => Number(b.name === name) - Number(a.name === name)).slice(0, 99);
  const options = listed.map((namedBook): [string, string] => [namedBook.name, titleOf(namedBook, language)]);
  return choice(
    'book',
    say('export.rule_book'),
    [['auto', say('form.by_document')], ...options],
    books.some((one) => one.name === name) ? name : null,
  );
}

/** The form that starts an HR policy review, prefilled with what was last entered in this channel. */
export function policyForm(target: Target, known: EmployerContext, context: string, language: Language): Form {
  const say = translatorFor(language);
  const line = { type: 'text', isOneLine: true, optional: true, maxLength: 10 } as const;
  const committees = (['200', '100', 'both'] as const).map((one): [string, string] => [one, say(`committee.${one}`)]);
  const kinds = ['auto' as const, ...Subject.options].map((one): [string, string] => [one, say(`subject.${one}`)]);
  return {
    title: say('form.policy'),
    submit: say('form.policy'),
    cancel: say('button.cancel'),
    action: 'review.policy',
    target,
    fields: [
      {
        type: 'choice',
        name: 'committee',
        label: say('form.committee'),
        value: known.committee,
        options: committees,
      },
      { ...line, name: 'headcount', label: say('form.headcount'), value: String(known.headcount ?? '') },
      { type: 'choice', name: 'subject', label: say('form.subject'), value: 'auto', options: kinds },
      { ...line, name: 'asOf', label: say('form.as_of'), value: known.asOf },
      {
        type: 'text',
        name: 'context',
        label: say('form.policy_context'),
        value: context,
        optional: true,
        maxLength,
      },
      { type: 'choice', name: 'language', label: say('form.language'), value: language, options: LANGUAGES },
    ],
  };
}

/** Unless a book or a side is chosen here, each file gets what its own card would propose. */
export function batchForm(target: Target, books: NamedBook[], language: Language): Form {
  const say = translatorFor(language);
  const fields = [bookField(books, null, language), sideField(say('form.side'), undefined, say, 'form.by_document')];
  return { ...formOf(say, say('button.start'), 'batch.start', target, fields), submit: say('button.start') };
}
