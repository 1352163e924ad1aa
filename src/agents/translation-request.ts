import { shorten } from '../base/text.ts';
import type { ToolCall } from '../domain/model.ts';
import type { Attachment } from '../domain/turn.ts';
import { message, type Message } from '../texts/index.ts';
import { Language } from '../texts/language.ts';
import { MOST_DOCUMENTS } from '../tools/documents.ts';
import { translationCall } from './translation-tool.ts';

/** With agent mode off a model can start nothing, so code knows the plain request to translate a whole document. */

const LANGUAGES: Record<Language, RegExp> = {
  fr: /^(?:french|francais|frans)$/,
  nl: /^(?:dutch|flemish|neerlandais|flamand|nederlands)$/,
  en: /^(?:english|anglais|engels)$/,
};
/** A language without one of these before it may be that of the original: "translate the French contract". */
const TARGET =
  /(?:^| )(?:into|to|in|en|vers|naar)(?: (?:het|le|l))? (?:french|fran|dutch|flemish|neerl|flamand|neder|eng|anglais)|(?:french|dutch|english) translation/;
const VERB = /^(?:translat(?:e|ion)|tradui(?:s|re|sez)|traduction|vertaal|vertal(?:en|ing))$/;
const DOCUMENT =
  /^(?:contracts?|agreements?|documents?|files?|policy|nda|dpa|contrats?|accord|convention|fichiers?|politique|overeenkomst|bestand(?:en)?|documenten|contracten|beleid)$/;
const SEVERAL =
  /^(?:contracts|agreements|documents|files|contrats|fichiers|bestanden|documenten|contracten|these|ces)$/;
const ALL = /^(?:all|tous|alle)$/;
/** Any other word may ask for something else, such as one clause or a summary, so the model gets the message. */
const FILLERS = new Set(
  [
    'please can could would you i we need d like a an of for me us this these it the our whole entire full all attached',
    'in into to as two column columns side by word version and give make thanks',
    's il te vous plait svp stp peux pouvez pourriez pourrais tu merci de du veuillez moi une ce cet cette ces ceci le la l',
    'tous les tout toute entier entiere integralement ci joint jointe en vers deux colonnes',
    'graag aub alstublieft alsjeblieft kan kun kunt wil je u gelieve een van voor mij dit deze het alle hele volledige naar twee kolommen',
  ].flatMap((words) => words.split(' ')),
);

/**
 * The call that this message asks for, if that is all it says. `sentFiles` is how many files came with it. With none,
 * "translate this" may mean the last answer, so the message must name the document. `notes` name the files
 * that are left out.
 */
export function translationAskedIn(
  text: string,
  documents: Attachment[],
  sentFiles: number,
): { call: ToolCall; notes: Message[] } | null {
  const all =
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  // The language of the original may be named too, after "from".
  const words = all.filter((word, at) => word !== 'from' && all[at - 1] !== 'from' && !FILLERS.has(word));
  const [into, ...others] = words.flatMap((word) => Language.options.filter((one) => LANGUAGES[one].test(word)));
  const rest = words.filter((word) => !VERB.test(word) && !DOCUMENT.test(word));
  const isAboutDocument = documents.length > 0 && (sentFiles > 0 || words.some((word) => DOCUMENT.test(word)));
  if (
    !into ||
    !TARGET.test(all.join(' ')) ||
    others.length > 0 ||
    rest.length > 1 ||
    !isAboutDocument ||
    !words.some((word) => VERB.test(word))
  )
    return null;
  const meant = documentsMeant(all, documents, sentFiles).slice(-MOST_DOCUMENTS);
  const refs = meant.map((one) => `d${documents.indexOf(one) + 1}`);
  const names = documents.flatMap((one) => (meant.includes(one) ? [] : one.name)).join(', ');
  return {
    call: translationCall({ into, clauses: [], terms: [] }, refs),
    notes: names ? [message('note.untranslated', { names: shorten(names, 300) })] : [],
  };
}

/** The files that came with the message, or else the latest, each with the other files of its contract. */
function documentsMeant(words: string[], documents: Attachment[], sentFiles: number): Attachment[] {
  const isPlural = words.some((word) => SEVERAL.test(word));
  if (isPlural && (sentFiles === 0 || words.some((word) => ALL.test(word)))) return documents;
  const latest = documents.slice(-Math.max(sentFiles, 1));
  return documents.filter((one) =>
    latest.some((other) => other === one || (one.partOf && other.partOf === one.partOf)),
  );
}
