import type { Passage } from '../../domain/passage.ts';

export interface GoverningLaw {
  country: string;
  passage: string;
  /** True if a clause chooses this law. False if it is inferred from the institutions that the text mentions. */
  isChosen: boolean;
}

const STATES =
  'Delaware|New York|California|Texas|Florida|Illinois|Massachusetts|Nevada|Washington|Virginia|Pennsylvania|Ohio|Georgia|New Jersey|Colorado|Michigan|Minnesota|Alabama|Alaska|Arizona|Arkansas|Connecticut|Hawaii|Idaho|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Mississippi|Missouri|Montana|Nebraska|New Hampshire|New Mexico|(?:North|South) (?:Carolina|Dakota)|Oklahoma|Oregon|Rhode Island|Tennessee|Utah|Vermont|West Virginia|Wisconsin|Wyoming|District of Columbia';
const COUNTRIES: Record<string, string> = {
  BE: 'belges?|belgi\\p{L}+|België',
  FR: 'français\\p{L}*|French|France|Franse?|Frankrijk',
  NL: 'néerlandais\\p{L}*|Dutch|Nederlands?e?|Netherlands|Pays-Bas',
  LU: 'luxemb\\p{L}+',
  DE: 'allemand\\p{L}*|Allemagne|Germany?|Duits\\p{L}*',
  GB: 'anglais\\p{L}*|Angleterre|English|England|Engels\\p{L}*|Engeland|Scotland|United Kingdom',
  IE: 'irlandais\\p{L}*|Irish|Ireland|Iers\\p{L}*|Ierland',
  CH: 'suisses?|Swiss|Switzerland|Zwitser\\p{L}*',
  ES: 'espagnol\\p{L}*|Spanish|Spain|Spaans\\p{L}*',
  IT: 'italien\\p{L}*|Italian|Italy|Italiaans\\p{L}*',
  CA: 'Canada|Ontario|Québec|Quebec|British Columbia',
  SG: 'Singapo\\p{L}+',
  US: `United States|États-Unis|${STATES}`,
};
const OF =
  "(?:(?:of|the|state|commonwealth|kingdom|republic|in|force|du|de|la|royaume|van|het|staat|koninkrijk) |l['’](?:[ée]tat )?|d['’])*";
const LAWS = Object.entries(COUNTRIES).map(
  ([country, names]) =>
    [
      country,
      new RegExp(
        `(?<!\\p{L})(?:(?:${names}) (?:laws?|recht|wetgeving)|(?:laws?|droit|lois?|législation|recht) ${OF}(?:${names}))(?!\\p{L})`,
        'iu',
      ),
    ] as const,
);
const CHOOSES =
  /govern|constru|subject to|appl(?:y|ies|icable)\b|régi|soumis|s['’]applique|toepass|beheerst|onderworpen/i;
/** "A company under Belgian law" chooses nothing. */
const INCORPORATED =
  /(?:société|association|SA|SRL|ASBL)(?: \p{L}+){0,4} de droit|vennootschap naar|(?:incorporated|organi[sz]ed|existing) under/iu;
const COURT = /\b(?:courts?|tribuna(?:l|ux)|juridictions?|\w*rechtbank(?:en)?|rechter)\b/i;
const DISPUTE = /dispute|(?<!competent )jurisdiction|litige|compéten|différend|geschil|bevoegd/i;
const INSTITUTIONS: Record<string, RegExp> = {
  FR: /Code du travail|\bETAM\b|URSSAF|\bSIRE[NT]\b|\bRCS\b|prud['’]hom|\bCNIL\b/,
  BE: /commission paritaire|paritair comité|\b(?:CCT|ONSS|RSZ|KBO|BCE)\b|Moniteur belge|Belgisch Staatsblad/i,
  NL: /\b(?:ARAR|UWV|KvK|Arbowet|Arbobesluit|Staatscourant)\b|Arbeidsomstandighedenwet|Rijksambtenarenreglement|Kamer van Koophandel/,
};

/** The country whose law this sentence chooses. */
export function lawChosenIn(text: string): string | undefined {
  return CHOOSES.test(text) && !INCORPORATED.test(text) ? LAWS.find(([, law]) => law.test(text))?.[0] : undefined;
}

/** The words with which a text names a country's law, such as "laws of England". */
export function lawsNamedIn(text: string): { country: string; words: string }[] {
  return LAWS.flatMap(([country, law]) => law.exec(text)?.map((words) => ({ country, words })) ?? []);
}

/** Whether a sentence says which court hears disputes. */
export function choosesCourt(text: string): boolean {
  return COURT.test(text) && DISPUTE.test(text);
}

const ANOTHER_LAW =
  /(?:choose|elect|select|choisi|opte|kiez|aanwijz).{0,60}(?:(?:another|other|different|autre|ander|andere) (?:\p{L}+ )?(?:law|droit|loi|recht)\b)|(?:autre (?:droit|loi)|ander recht).{0,40}(?:choix|choisi|kiez|keuze)/iu;
const UNLISTED_LAW =
  /\b(?!Europe|Belgi)\p{Lu}\p{Ll}+(?:ish|ian|ese|can|ch) law\b|\b(?:droit|loi) (?!europ)\p{Ll}+(?:ois|ais|ien|cain)(?:e|ne)?\b|\b(?!Europe|Belgi)\p{Lu}\p{Ll}+(?:s|sch)e? recht\b/u;

/** Whether a sentence lets a party pick another law, or chooses that of a country that is not listed here. */
export function allowsOtherLaw(text: string): boolean {
  const isUnlisted = UNLISTED_LAW.test(text) && CHOOSES.test(text) && !INCORPORATED.test(text) && !lawChosenIn(text);
  return isUnlisted || ANOTHER_LAW.test(text);
}

export function governingLawOf(passages: Passage[]): GoverningLaw | null {
  const choosing = passages.filter(({ text }) => lawChosenIn(text));
  // The clause on the contract's law usually comes after any sentence that only mentions one.
  const isUnderItsHeading = ({ heading }: Passage): boolean => /\b(?:law|droit|loi|recht)\b/i.test(heading ?? '');
  for (const { id, text } of [...choosing.filter(isUnderItsHeading), ...choosing.toReversed()]) {
    const country = lawChosenIn(text);
    if (country) return { country, passage: id, isChosen: true };
  }
  const signs = Object.entries(INSTITUTIONS).map(([country, sign]) => ({
    country,
    found: passages.filter(({ text }) => sign.test(text)),
  }));
  const [most] = signs.toSorted((a, b) => b.found.length - a.found.length);
  return most?.found[0] ? { country: most.country, passage: most.found[0].id, isChosen: false } : null;
}

/** The ways of choosing a law, whichever it is. */
const ANY_LAW = new RegExp(
  [
    'governed by|governing law|applying\\b.{0,40}law|(?:governed|construed|interpreted)\\b.{0,80}\\blaws?\\b',
    '\\blaws? of\\b.{0,80}\\b(?:governs?|appl(?:y|ies))\\b|\\blaw (?:shall |will )?(?:governs?|appl(?:y|ies))\\b|subject to the laws? of',
    'régie?s? par|(?:droit|loi) applicable|(?:soumise?s?|interprétée?s?) .{0,30}(?:au droit|à la loi|aux lois|selon le droit)',
    "(?:droit|loi) \\p{L}+ (?:régit|s[’']applique|est (?:seule? )?applicable)",
    'toepasselijk recht|recht (?:is )?(?:\\p{L}+ )?(?:van toepassing|geldt)|beheerst door|(?:onderworpen aan|uitgelegd naar) .{0,40}recht\\b',
  ].join('|'),
  'iu',
);

/** The clause that names a court, in a document that nowhere chooses a law, of whichever country. */
export function courtWithoutLaw(passages: Passage[]): Passage | undefined {
  if (governingLawOf(passages)?.isChosen || passages.some(({ text }) => ANY_LAW.test(text) || allowsOtherLaw(text)))
    return undefined;
  return passages.findLast(({ text, kind }) => kind === 'body' && choosesCourt(text));
}
