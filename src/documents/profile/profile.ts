import { SIDES, type DocumentKind, type Side } from '../../domain/document.ts';
import { contractTermsOf, type ParsedDocument, type Passage } from '../../domain/passage.ts';
import { governingLawOf, type GoverningLaw } from './law.ts';
import { titleOf } from './title.ts';

/** What code can tell of a document before any model has seen it. It is proposed to a person, who can change it. */
export interface Profile {
  kind: Exclude<DocumentKind, 'hr_policy'>;
  parties: { name: string; passage: string }[];
  law: GoverningLaw | null;
  /** The id of a passage that refers to a main agreement which is not among the files. */
  dependsOn: string | null;
}

const KINDS: [Profile['kind'], RegExp][] = [
  [
    'dpa',
    /\bDPA\b|data[ -]process(?:ing|or)|verwerk(?:ers|ings)overeenkomst|(?:accord|contrat|convention|annexe|avenant).{0,40}(?:données (?:à caractère )?personnel|traitement des? données|sous-traitance RGPD)/i,
  ],
  [
    'nda',
    /\bNDA\b|non[ -]?disclosure|confidentiality (?:agreement|undertaking)|(?:accord|convention|engagement|contrat) de (?:confidentialité|non-divulgation)|(?:geheimhoudings|vertrouwelijkheids)(?:overeenkomst|verklaring)/i,
  ],
];
const FORMS =
  'SA|S\\.A\\.|NV|N\\.V\\.|BV|B\\.V\\.|SRL|SPRL|BVBA|CVBA|SC|SAS|SARL|ASBL|VZW|GmbH|AG|Ltd\\.?|Limited|Inc\\.?|LLC|LLP|plc|Corp(?:oration|\\.)';
const WORD = "[\\p{Lu}\\d][\\p{L}\\d&'’.-]*";
const COMPANY = new RegExp(
  `(?<![\\p{L}\\d])(?:${WORD} (?:& )?){0,3}${WORD},? (?:${FORMS})(?![\\p{L}\\d])|(?<=\\b(?:[Ll]a|[Dd]e) |l['’])(?:${FORMS})(?: ${WORD}){1,4}`,
  'gu',
);
const MAIN =
  /(?:main|master|principal|framework|underlying) (?:services? )?(?:agreement|contract)|contrat[ -](?:principal|cadre)|convention (?:principale|cadre)|(?:hoofd|raam)(?:overeenkomst|contract)/i;
const PASSAGES_WITH_PARTIES = 20;
const WE_ARE =
  "(?:we(?: are|['’]re| act as)|nous (?:sommes|agissons (?:comme|en tant que))|(?:wij|we) (?:zijn|treden op als)) (?:(?:the|a|le|la|un|de|een) |l['’])?";
const SIDE_WORDS: Record<Side, string> = {
  customer: 'customer|client|buyer|acheteur|klant|koper|afnemer',
  supplier:
    'supplier|vendor|seller|provider|consultant|fournisseur|prestataire|vendeur|leverancier|verkoper|dienstverlener',
  discloser: 'disclos|(?:partie )?divulga|verstrekk',
  recipient: 'recipient|receiving|(?:partie )?destinataire|ontvang',
  controller: 'controller|responsable d[ue] traitement|verwerkingsverantwoordelijke|customer|client|klant',
  processor: 'processor|sous-traitant|verwerker|supplier|fournisseur|prestataire|leverancier',
};

export function profileOf(reading: ParsedDocument): Profile {
  const passages = contractTermsOf(reading.passages).filter(({ kind }) => kind !== 'margin');
  const title = titleOf(reading);
  const [kind = 'commercial'] = KINDS.find(([, name]) => name.test(title)) ?? [];
  const isItself = MAIN.test(title) && !/annex|bijlage|addendum|avenant|schedule|\b(?:to|au|bij)\b/i.test(title);
  const resting =
    isItself || reading.format === 'several' ? undefined : passages.find(({ text }) => refersToMainAgreement(text));
  return {
    kind,
    parties: partiesIn(passages.slice(0, PASSAGES_WITH_PARTIES)),
    law: governingLawOf(passages),
    dependsOn: resting?.id ?? null,
  };
}

/** The side that a person says we are on. */
export function sideIn(context: string, kind: DocumentKind): Side | undefined {
  return SIDES[kind].find((side) => new RegExp(`${WE_ARE}(?:${SIDE_WORDS[side]})`, 'i').test(context));
}

function refersToMainAgreement(text: string): boolean {
  return MAIN.test(text.replace(new RegExp(`(?:this|présente?|deze|dit) (?:${MAIN.source})`, 'gi'), ''));
}

/** The names that end, or start, with a legal form. */
export function companiesIn(text: string): string[] {
  return text.match(COMPANY) ?? [];
}

function partiesIn(opening: Passage[]): Profile['parties'] {
  const named = opening
    .filter(({ kind }) => kind !== 'heading')
    .flatMap(({ id, text }) =>
      companiesIn(text).map((name) => ({
        name: name.replace(/^(?:Between|Entre|Tussen|And|Et|En) /i, ''),
        passage: id,
      })),
    );
  return named
    .filter(({ name }, at) => named.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) === at)
    .slice(0, 3);
}
