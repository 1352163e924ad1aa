import { problem } from '../../base/problem.ts';
import { shorten, tidy } from '../../base/text.ts';
import { cleanCopy, redline, type RedlineOptions } from '../../documents/docx/redline/redline.ts';
import { amendedText, type Markup, type PassageChange } from '../../domain/markup.ts';
import { hasUnreadParts } from '../../domain/passage.ts';
import { quoted, translatorFor } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { listOfAmendments, retypedCopy, type Source } from './retyped.ts';

/** What goes to the other side, in the document's language. It is given the markup, and so cannot hold anything else. */

export function toRedline(markup: Markup, source: Source): Promise<Uint8Array> {
  if (source.reading.format !== 'docx') return listOfAmendments(markup, source);
  return Promise.resolve(redline(source.bytes, markup, optionsOf(source)));
}

export function toCleanCopy(markup: Markup, source: Source): Promise<Uint8Array> {
  if (source.reading.format !== 'docx') {
    if (hasUnreadParts(source.reading)) throw problem('review.clean_lacks_text');
    return retypedCopy(markup, source);
  }
  const { bytes, unmarked } = cleanCopy(source.bytes, markup, optionsOf(source));
  const [first] = unmarked;
  if (!first) return Promise.resolve(bytes);
  throw problem('review.clean_lacks_amendment', { text: quoted(shorten(first.passage.text, 80), source.language) });
}

function optionsOf({ author, date, reading, language, properties }: Source): RedlineOptions {
  return {
    author: tidy(author),
    date,
    passages: reading.passages,
    title: translatorFor(language)('redline.additions'),
    properties,
    describe: (change) => described(change, language),
  };
}

function described(change: PassageChange, language: Language): string {
  const say = translatorFor(language);
  const text = amendedText(change);
  const proposal = text ? say('redline.proposed', { text: quoted(text, language) }) : say('redline.proposed_deletion');
  const subject = say('redline.misplaced', { text: quoted(change.passage.text, language) });
  return [subject, text !== change.passage.text && proposal, change.comment].filter(Boolean).join(' ');
}
