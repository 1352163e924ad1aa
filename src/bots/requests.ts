/** Tells a request from the deal's context, in the words that come with a file. */

const anyOf = (...lists: string[]): string => `(?:${lists.join('|')})`;
const END = '(?![\\p{L}\\d])';

/** These ask for something wherever they stand. */
const ASKING = new RegExp(
  `\\?|(?<!\\p{L})${anyOf(
    'summar|explain|translat|compare|résum|resum[ez]|expliq|tradui|traduct|samenvat|uitleg|verta+l|vergelijk',
    `(?:whether|(?:give|tell|show|send) (?:me|us)|let (?:me|us) know|(?:like|want|need) to know|wonder(?:ing)?)${END}`,
    `(?:(?:donne|dis|dite|montre|indique)[sz]?-(?:moi|nous)|est-ce|me demande|(?:voudr|aimer|souhait|veu|voul)\\p{L}+ savoir)${END}`,
    `(?:laat (?:me|mij|ons) weten|vraag (?:me|mij) af|wil\\p{L}* (?:graag )?weten|benieuwd)${END}`,
  )}`,
  'u',
);

/** Greetings and courtesies, after which a request may start. */
const COURTESY = new RegExp(
  `(?<!\\p{L})${anyOf(
    'hi|hello|nemo|please|pls|kindly|also|just|quickly|thanks|thank you',
    "bonjour|salut|s'il (?:te|vous) pla[iî]t|svp|stp|aussi|merci",
    'hallo|dag|alsjeblieft|alstublieft|aub|even|eens|ook|bedankt',
  )}${END}`,
  'gu',
);
/** What makes a request of the verb that follows. */
const ADDRESS = anyOf(
  "(?:can|could|would|will) you|(?:i|we)(?: would like| need| want|'d like)(?: you to| to)?",
  "(?:peux|pourrais)[- ]tu|(?:pouvez|pourriez)[- ]vous|veuillez|prière d[e']|j'aimerais|je voudrais|j'ai besoin",
  '(?:kan|kun|kunt|wil|wilt|zou) (?:je|jij|u)|gelieve|graag|ik wil',
);
const CHECKING = anyOf(
  'check|review|verify|analy[sz]e|assess|examine|read|(?:(?:have|take) a )?look(?: at| over)?',
  '(?:vérifi|verifi|contrôl|analys|examin|regard)e[rz]?|reli(?:s|re|sez)|revo(?:is|ir|yez)',
  'controle(?:er|ren)|analyse(?:er|ren)|beoorde(?:el|len)|bekijk(?:en)?|(?:na)?kijk(?:en)?|toets(?:en)?|lees',
);
const OTHER_VERBS = anyOf(
  'confirm|find|identify|highlight|flag|point out|list|extract|draft|write|rewrite|suggest|propose|calculate|make sure|see if|advise|help',
  '(?:confirm|trouv|cherch|identifi|list|rédig|reformul|propos|suggér|calcul|indiqu|prépar)e[rz]?|écri(?:s|re|vez)|extrai(?:s|re)|fai(?:s|tes)',
  'ga na|bevestig|zoek|noem|schrijf|herschrijf|stel|bereken|vat|leg|geef|maak|zeg|toon',
);
const QUESTION_WORDS = anyOf(
  'what|which|who|when|where|why|how|is|are|does|do (?:we|they|i)|(?:can|may|must|should) (?:we|they|i|the)',
  'quel(?:le)?s?|que|qui|quand|comment|combien|pourquoi|y a-t-il|\\p{L}+-(?:t-)?(?:ils?|elles?|on|nous|je)',
  'wat|welke?|wie|wanneer|waar|waarom|hoe(?:veel|lang)?|zijn|(?:mag|mogen|moet|moeten|kunnen) (?:ik|we|wij|de)|staat|bevat',
);
const OPENS_REQUEST = new RegExp(
  `^(?:(?:and|et|en) )?(?:d[e'] ?)?${anyOf(ADDRESS, CHECKING, OTHER_VERBS, QUESTION_WORDS)}${END}`,
  'u',
);
/** Words that say no more than "this file". */
const THE_FILE = anyOf(
  'this|these|it|the|our|their|a|attached|enclosed|draft|contracts?|agreements?|documents?|files?|nda|dpa|policy|for|me|us',
  "ce|cet|cette|ces|ceci|ça|le|la|l'|notre|contrats?|accord|convention|fichiers?|projet|ci-jointe?|pour|moi",
  'dit|deze|het|de|bijgevoegde?|overeenkomst|bestand|ontwerp|voor|mij|na|te',
);
/** The file's card answers a plain request to review it. */
const ONLY_A_REVIEW = new RegExp(
  `^(?:d[e'] ?)?(?:${ADDRESS} ?)?(?:${THE_FILE} ?)*(?:${CHECKING} ?(?:${THE_FILE} ?)*)?$`,
  'u',
);
/** A longer clause names more than the file. The limit also bounds the pattern's work. */
const LONGEST_REVIEW_REQUEST = 70;

/** A comma before a relative pronoun ends nothing: ", which came in today" is no question. */
const CLAUSE_END = /(?:[.!;:]|,(?! (?:which|who|where|when|qui|que|wat|waar|welke) ))(?:\s|$)|\n|\s[-–—]\s/;

export function isRequest(text: string): boolean {
  const words = text.toLowerCase().replaceAll('’', "'");
  return ASKING.test(words) || words.split(CLAUSE_END).some(opensRequest);
}

function opensRequest(clause: string): boolean {
  const words = clause.replace(COURTESY, '').replace(/\s+/g, ' ').trim();
  return OPENS_REQUEST.test(words) && !(words.length <= LONGEST_REVIEW_REQUEST && ONLY_A_REVIEW.test(words));
}
