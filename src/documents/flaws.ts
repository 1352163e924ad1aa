import { contractTermsOf, hasUnreadParts, type ParsedDocument, type Passage } from '../domain/passage.ts';
import { opensWithBox } from './alternatives.ts';
import { ClauseTitles, type WrongTitle } from './reference-titles.ts';
import { clauseKeysOf, referencesIn } from './sources/references.ts';

/** A slip in the drafting that needs no model to find. */
export interface Flaw {
  kind: 'reference' | 'blank' | WrongTitle['kind'];
  /** As they stand in the passage. */
  words: string;
  /** For a reference with a title: the clause that has this title, or the title that its clause has. */
  found?: string;
  passage: Passage;
}

const MAX_FLAWS_PER_KIND = 20;
const TO_FILL =
  'insert|name|date|amount|address|number|tbd|tbc|to be \\p{L}+|nom|montant|adresse|numéro|à (?:compléter|définir|préciser)|naam|datum|bedrag|adres|nummer|(?:in|aan) te vullen|invullen';
export const BLANK = new RegExp(
  `\\[ ?(?:[●•_.…? ]+|x+|(?:${TO_FILL})(?!\\p{L})[^\\]]{0,40})\\]|_{3,}|\\.{5,}|…{2,}|\\bX{3,}\\b(?! ?[.)])|\\bTB[DC]\\b`,
  'giu',
);
/** Lines to sign on are meant to be empty. */
const SIGNING =
  /sign|handtekening|ondertek|^(?:by|name|title|date|nom|naam|datum|fonction|functie|pour|voor|for)\b|^[\W_]*$/i;
/** "Article 5 of the Order Form" refers to another document. "Article 5 of this Agreement" does not. */
const OF_ANOTHER_DOCUMENT =
  /^,? ?(?:(?:et seq\.|et suivants|e\.v\.) )?(?:(?:of|du|de|des|van|in|to|under) (?!(?:this|these|la présente|présente?s?|ce|cette|deze|dit)\b)|\(?\p{Lu}{2})/u;
const STATUTE_NAME =
  /\b(?:Act|Code|Regulation|Directive|U\.S\.C|C\.F\.R|GDPR|RGPD|AVG|BW|[Ll]oi|Règlement|\w*[Ww]et(?:boek)?|[Vv]erordening)\b/;

export function flawsIn(reading: ParsedDocument): Flaw[] {
  const passages = contractTermsOf(reading.passages).filter(({ kind }) => kind !== 'margin');
  // A clause may stand on a page that was not read.
  const dangling = hasUnreadParts(reading) ? [] : brokenReferencesIn(passages, reading.passages);
  const mistitled = wrongTitlesIn(passages);
  // A reference whose title shows the clause that was meant is not also reported as leading nowhere.
  const isExplained = ({ passage, words }: Flaw): boolean =>
    mistitled.some((one) => one.passage === passage && one.words.startsWith(words));
  return [dangling.filter((flaw) => !isExplained(flaw)), mistitled, passages.flatMap(blanksIn)].flatMap((flaws) =>
    flaws.slice(0, MAX_FLAWS_PER_KIND),
  );
}

function wrongTitlesIn(passages: Passage[]): Flaw[] {
  const titles = new ClauseTitles(passages);
  return passages.flatMap((passage) =>
    ownReferencesIn(passage.text).flatMap(({ words, keys: [key, ...others], end }): Flaw[] => {
      const { text, kind } = passage;
      // A text that opens with a number and a title is a heading, or a line of a table of contents.
      if (
        !key ||
        !/^(?:clause|article|other)\./.test(key) ||
        others.length > 0 ||
        kind === 'heading' ||
        end === words.length
      )
        return [];
      // A title such as "Governing Law" makes the reference pass for one to a statute.
      const wrong = titles.check(key.replace(/^(?:article|other)\./, 'clause.'), text.slice(end), passage);
      if (!wrong || OF_ANOTHER_DOCUMENT.test(text.slice(end + wrong.length))) return [];
      return [{ kind: wrong.kind, words: words + text.slice(end, end + wrong.length), found: wrong.found, passage }];
    }),
  );
}

/** `all` also has the alternatives that are not ticked, whose numbers exist. */
function brokenReferencesIn(passages: Passage[], all: Passage[]): Flaw[] {
  const own = new Set(all.filter(({ kind }) => kind !== 'contents').flatMap(clauseKeysOf));
  // A clause number that the parser mistook for plain text still exists, so a reference to it is not broken.
  const printed = new Set(
    passages.flatMap(({ text }) => text.match(/(?<=^|[.:;] )\d+(?:\.\d+)+|(?<=^(?:\p{L}+ )?)\d+/gu) ?? []),
  );
  if (new Set(passages.map(({ clause }) => clause)).size < 4) return [];
  return passages.flatMap((passage) =>
    ownReferencesIn(passage.text).flatMap(({ words, keys }): Flaw[] => {
      const numbers = keys.flatMap((key) => /^(?:clause|article)\.(\d{1,2}(?:\.\d+)?)(?!\d)/.exec(key)?.[1] ?? []);
      const isAbsent = numbers.some((number) => !own.has(`clause.${number}`) && !printed.has(number));
      return isAbsent ? [{ kind: 'reference', words, passage }] : [];
    }),
  );
}

/** The references in a text to clauses of the document itself. */
export function ownReferencesIn(text: string): { words: string; keys: string[]; end: number }[] {
  return referencesIn(text).flatMap(({ start, end, keys }) => {
    const words = text.slice(start, end);
    // Beside a statute's name, "article 32" is probably its article. "Article 20.2" is numbered like a contract's.
    const mayBeLaw = STATUTE_NAME.test(text) && !/\d\.\d/.test(words);
    const isOwn = /^(?:art|clau|sect)/i.test(words) && !OF_ANOTHER_DOCUMENT.test(text.slice(end)) && !mayBeLaw;
    return isOwn ? [{ words, keys, end }] : [];
  });
}

function blanksIn(passage: Passage): Flaw[] {
  const isBox = ({ index }: RegExpExecArray): boolean =>
    index === 0 && /^\[ ?x/i.test(passage.text) && opensWithBox(passage.text);
  const words = [...passage.text.matchAll(BLANK)].find((blank) => !isBox(blank))?.[0];
  const isForSigning =
    words && !words.startsWith('[') && SIGNING.test(passage.text) && passage.text.replace(BLANK, '').length < 100;
  return words && !isForSigning ? [{ kind: 'blank', words: words.slice(0, 50), passage }] : [];
}
