import { lawChosenIn, lawsNamedIn } from '../../documents/profile/law.ts';
import { countriesIn } from '../../documents/profile/places.ts';
import type { TermValue } from '../../domain/contract-terms.ts';
import { message } from '../../texts/index.ts';
import { best, type Found, type Sentence } from './sentences.ts';

/** Finds the law that a contract chooses, down to the state or province, also of a country that Nemo does not list. */

const GOVERNS = /\bgovern(?:ed|s|ing law)?\b|construed|interpreted|\bregie?s?\b|beheerst|van toepassing/;
const INCORPORATED = /(?:incorporated|organi[sz]ed|existing|formed|standing) under (?:and by virtue of )?the $/i;
const PLACE = "(?!(?:WITHOUT|APPLICABLE|AND|AS|IN|EXCLUDING|WITH|THAT|SHALL|EXCEPT|REGARDLESS)\\b)\\p{Lu}[\\p{L}'’]+";
const DIVISION = '(?:[Ss]tate|STATE|[Pp]rovince|PROVINCE|[Cc]ommonwealth|COMMONWEALTH) (?:of|OF) ';
const PLACES = `${PLACE}(?: (?:of |OF |and (?=Wales))?${PLACE}){0,4}`;
const LAW_OF = new RegExp(
  `\\b(?:[Ll]aws?|LAWS?)(?: in force| and \\w+)? (?:of|OF|in) (?:the |THE )?(?:${DIVISION})?${PLACES}`,
  'u',
);
const DIVISION_NAMED = new RegExp(`${DIVISION}${PLACES}`, 'u');
const UNLISTED =
  /\b(?:(?:droit|loi) (?!applicable|europ)\p{Ll}+(?:ois|ais|ien|cain)(?:e|ne)?|(?!Europe)\p{Lu}\p{Ll}+(?:(?:ish|ian|ese|can|ch) law|(?:s|sch)e? recht))\b/u;

export function findLaw(sentences: Sentence[]): Found<'law'> | undefined {
  const candidates = sentences.flatMap((sentence) => {
    const { plain, heading, text } = sentence;
    const isChosen =
      GOVERNS.test(plain) ||
      !!lawChosenIn(text) ||
      /^\W*(?:applicable law|droit applicable|toepasselijk recht) ?[:|]/.test(plain);
    const words = isChosen ? lawWordsIn(text) : undefined;
    if (!words) return [];
    const score =
      2 * Number(/\b(?:law|droit|loi|recht)\b/.test(heading)) +
      2 * Number(GOVERNS.test(plain)) +
      Number(/agreement|contra[ct]|convention|overeenkomst|conditions|voorwaarden/.test(plain)) -
      Number(/arbitra/.test(plain));
    return [{ value: lawCalled(words), sentences: [sentence], score }];
  });
  const chosen = best(candidates);
  const other = candidates.find(
    ({ score, value }) =>
      score >= (chosen?.score ?? 0) - 2 && placeOf(value.words) !== placeOf(chosen?.value.words ?? '') && score >= 3,
  );
  return chosen && { ...chosen, doubt: other && message('terms.doubt.other_law', { words: other.value.words }) };
}

function lawWordsIn(text: string): string | undefined {
  const named = LAW_OF.exec(text);
  if (!named)
    return /(?:société|vennootschap) .{0,30}(?:de droit|naar)/i.test(text)
      ? undefined
      : (lawsNamedIn(text)[0]?.words ?? UNLISTED.exec(text)?.[0]);
  if (INCORPORATED.test(text.slice(0, named.index))) return undefined;
  // In "the laws of the United States and the State of Florida", contract law is the state's.
  const division = /united states|canada/i.test(named[0]) ? DIVISION_NAMED.exec(text.slice(named.index)) : null;
  return (division ?? named)[0];
}

function placeOf(words: string): string {
  return words.toLowerCase().replace(/^.*\b(?:laws?|state|province|commonwealth) of (?:the )?/, '');
}

export function lawCalled(words: string): TermValue<'law'> {
  const place = placeOf(words);
  return {
    country:
      lawsNamedIn(`laws of ${place}`)[0]?.country ?? lawsNamedIn(words)[0]?.country ?? countriesIn(words)[0] ?? null,
    words,
  };
}
