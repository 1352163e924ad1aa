import { shortenAtWord } from '../../base/text.ts';
import { best, type Found, type Sentence } from './sentences.ts';

/** Finds the price, its indexation and the cap on liability. Each is given in the contract's own words. */

const LONGEST_WORDS = 200;
const CURRENCY = '(?:us ?|c|cdn ?)?\\$|[€£]|\\b(?:eur|usd|gbp|chf|cad)(?![a-z])';
const NUMBER = "\\d(?:[\\d.,']| (?=\\d{3}(?!\\d))){0,18}(?<=\\d)(?:,-)?(?: ?(?:million|miljoen|[km])s?\\b)?";
const AMOUNT = `(?:${CURRENCY}) ?${NUMBER}|(?<![\\d.,])${NUMBER} ?(?:euros?\\b|dollars\\b|pounds\\b|${CURRENCY})`;
const PER =
  '(?:\\)?,? ?\\(?(?:(?:per|par|a|each|/) ?(?:calendar )?(?:year|annum|month|quarter|day|hour|user|unit|an|annee|mois|trimestre|jour|heure|utilisateur|jaar|maand|kwartaal|dag|uur|gebruiker)|(?:excl\\w*\\.?|incl\\w*\\.?|plus|hors) (?:of )?(?:vat|tva|btw|taxes?)|htva|ht|ttc|tvac|gross|bruts?|bruto)\\b){0,3}';
const PRICED = new RegExp(`(?:${AMOUNT})${PER}`);
const PRICE =
  /\b(?:prices?|fees?|charges?|rent|salary|remuneration|compensation|royalty|prix|redevances?|loyer|honoraires|tarifs?|salaire|forfait|abonnement|[a-z]*prijs|[a-z]*vergoeding|[a-z]*loon|salaris|tarief)\b/;
const PAYS = /\b(?:pays?|paie|paiera|payera|verse|versera|betaalt|betalen)\b/;
const NO_PRICE =
  /liab|responsab|aansprakelijk|insur|assur|verzeker|penal|boete|damages|dommages|schade|indemn|\bcapital|kapitaal|\blate\b|retard|interest|interet|recouvrement|par value/;

/** The words of a sentence from a place up to the end of that thought. */
function wordsFrom({ text }: Sentence, start: number): string {
  const [words = ''] = text.slice(start).split(/;|\.$/);
  return shortenAtWord(words.trim(), LONGEST_WORDS);
}

export function findPrice(sentences: Sentence[]): Found<'price'> | undefined {
  const candidates = sentences.flatMap((sentence) => {
    const { plain, heading, text } = sentence;
    const amount = PRICED.exec(plain);
    if (!amount || NO_PRICE.test(plain)) return [];
    const score = 2 * Number(PRICE.test(plain)) + Number(PAYS.test(plain)) + Number(PRICE.test(heading));
    const words = text.slice(amount.index, amount.index + amount[0].length);
    const value = words.includes('(') === words.includes(')') ? words : words.replace(/[()]/g, '');
    return score > 0 ? [{ value, sentences: [sentence], score }] : [];
  });
  return best(candidates);
}

const INDEX =
  /consumer prices? index|retail prices? index|\b(?:cpi|rpi|hicp)\b|indice (?:des prix(?: a la consommation)?|sante|syntec|agoria)|(?:consumenten|consumptie)prijs(?:en)?index|index(?:cijfer)? (?:van de|der) consumptieprijzen|gezondheidsindex|health index|\bindex(?:ed|ation|ee?s?|ering|eren)\b|geindexeerd/;
const RAISED =
  /(?:increase|adjust|revis|augment|major|verhoog|verhog|aangepast).{0,80}(?:\d ?%|per ?cent|procent)|\d ?%.{0,40}(?:verhoogd|increase)/;
const YEARLY = /annual|each year|per year|anniversa|annuel|chaque annee|par an\b|jaarlijks|per jaar|elk jaar/;

export function findIndexation(sentences: Sentence[]): Found<'indexation'> | undefined {
  const candidates = sentences.flatMap((sentence) => {
    const { plain, heading, passage } = sentence;
    const isOfPrice =
      PRICE.test(plain) || /prijzen|tarieven|montants?|bedrag|amounts?/.test(plain) || PRICE.test(heading);
    const score = 2 * Number(INDEX.test(plain)) + Number(RAISED.test(plain) && YEARLY.test(plain));
    return passage.kind !== 'heading' && isOfPrice && score > 0
      ? [{ value: wordsFrom(sentence, 0), sentences: [sentence], score }]
      : [];
  });
  return best(candidates);
}

const LIABILITY =
  /\bliab(?:le|ility|ilities)\b(?! company| insurance)|responsabilite(?! limitee| civile)|indemnisation|aansprakelijk(?!heidsverzek)|schadevergoeding/;
const CAPPED =
  /\b(?:exceeds?|in excess of|(?<!not )limited(?: in (?:the )?aggregate| in total)? to|capped at|(?:more|greater) than|cap (?:is|of)|(?:increased|raised|reduced) to|(?:limitee?|plafonnee?|portee?)s?(?: [a-z,]+){0,6}? (?:a|aux?)|exceder|excedera|depasser|depassera|superieure? (?:a|au)|(?:beperkt|verhoogd)(?: [a-z,]+){0,4}? tot|(?:meer|hoger)(?: [a-z]+){0,2}? dan|maximaal|ten hoogste)\b/g;
const MEASURE = new RegExp(
  `${AMOUNT}|\\b(?:amounts?|fees|sums?|price|charges|paid|payable|payments|dollars|euros?|montants?|sommes?|prix|redevances|bedrag\\w*|vergoeding\\w*|[a-z]*prijs|betaald\\w*|[a-z]*waarde)\\b`,
);
export const UNLIMITED =
  /\bunlimited|uncapped|not (?:be )?(?:limited|capped)(?! to)|no (?:limit|cap)\b|illimitee?|sans (?:limit|plafond)|pas (?:limitee|plafonnee)|aucun plafond|onbeperkt|niet beperkt/;
/** Every cap leaves these out, so to say so does not make liability unlimited. */
const CARVE_OUT =
  /fraud|death|injury|wilful|willful|gross|\bdol\b|faute lourde|deces|corporel|opzet|grove|zware|bedrog|overlijden/;

export function findCap(sentences: Sentence[]): Found<'cap'> | undefined {
  const about = sentences.filter(
    ({ plain }) => LIABILITY.test(plain) && !/insurance (?:polic|cover)|maintain.{0,60}insurance/.test(plain),
  );
  const capped = about.flatMap((sentence) =>
    [...sentence.plain.matchAll(CAPPED)].flatMap(({ index, 0: verb }) => {
      const [lead, start] = [sentence.plain.slice(0, index), index + verb.length];
      const rest = sentence.plain.slice(start, start + LONGEST_WORDS);
      if (!LIABILITY.test(lead) || !MEASURE.test(rest)) return [];
      const score = Number(/aggregate|total|maxim|cumul|global/.test(lead)) + Number(LIABILITY.test(sentence.heading));
      return [{ value: { kind: 'capped' as const, words: wordsFrom(sentence, start) }, sentences: [sentence], score }];
    }),
  );
  const unlimited = about.find(({ plain }) => UNLIMITED.test(plain) && !CARVE_OUT.test(plain));
  return best(capped) ?? (unlimited && { value: { kind: 'none' }, sentences: [unlimited] });
}
