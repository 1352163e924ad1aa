import type { Block, Form, Target } from '../src/domain/card.ts';
import { labelIn, languageName } from '../src/domain/translation-text.ts';
import { passagesShownOf, type Translation } from '../src/domain/translation.ts';
import { translatorFor } from '../src/texts/index.ts';
import { Language } from '../src/texts/language.ts';
import { labelled, warningsOf } from './findings.ts';

/** It proposes the reader's language, unless the document is in that one. */
export function translationForm(target: Target, from: Language | null, language: Language): Form {
  const say = translatorFor(language);
  const options = Language.options.map((one): [string, string] => [one, languageName(one, language)]);
  const value = [language, ...Language.options].find((one) => one !== from) ?? language;
  return {
    title: say('button.translate'),
    submit: say('button.translate'),
    cancel: say('button.cancel'),
    action: 'translation.start',
    target,
    fields: [
      { type: 'choice', name: 'into', label: say('form.into'), value, options },
      { type: 'text', name: 'clauses', label: say('form.clauses'), optional: true, maxLength: 500, isOneLine: true },
      { type: 'text', name: 'terms', label: say('form.terms'), optional: true, maxLength: 3000 },
    ],
  };
}

/** Each passage as a quote, then its translation under a label that says whose words those are. */
export function translationGroups(translation: Translation, language: Language): Block[][] {
  const say = translatorFor(language);
  const { into } = translation;
  const groups = passagesShownOf(translation).map(({ label, citation, original, text, doubts }): Block[] => [
    { type: 'quote', text: original, source: citation },
    ...labelled(say('translation.own'), text && [label && labelIn(label, into), text].filter(Boolean).join(' '), say),
    ...warningsOf(doubts, language),
  ]);
  return [...groups, [{ type: 'note', text: say('translation.stamp') }]];
}
