import { contractTermsOf, type ParsedDocument, type Passage } from '../../domain/passage.ts';

/** A document's title may follow a letterhead, a reference or a date, and a reader may have joined it to them. */

const OPENING_PASSAGES = 20;
const LONGEST_TITLE = 200;

/** Addresses name no document, although "e-mail" is also the subject of a policy. */
const ADDRESS = /(?:\b(?:e-?mail|courriel|internet|web)\s*:?\s*)?(?:(?<!\S)[^\s@]+@|www\.|https?:\/\/)\S+/gi;
/** A file's number, such as "NDA-2026-14", may be that of an earlier agreement. */
const REFERENCE = /(?<!\S)\p{L}+(?:[-/_]\p{L}+)*[-/_]\d\S*/gu;
const RULED_LINE = /[-_=*.]{4,}/g;
/** Where the first sentence or the list of parties starts. */
const PREAMBLE = /(?<!\p{L})(?:this|between|whereas|(?:le|la) présente?|cet|cette|ce|entre|deze|dit|tussen)(?!\p{L})/iu;
/** What follows these words is another document, or the subject of a sentence. */
const MENTION =
  /(?<!\p{L})(?:(?:under|see|to|following|supersed\p{L}+|replac\p{L}+|includ\p{L}+|with) (?:the|our|an?|its)|suite à|conformément|en vertu|voir|rempla[cç]\p{L}+|volgens|ingevolge|zie|vervangt|shall|must|will|doit|doivent|moet|moeten)(?!\p{L})/iu;
/** "This Mutual Non-Disclosure Agreement is made…" names the document too. */
const OWN_NAME =
  /(?<!\p{L})(?:this|(?:le|la) présente?|deze) ((?:[\p{L}&’'-]+ ){0,7}?(?:agreement|contract|addendum|policy|\p{L}*overeenkomst|(?:accord|contrat|convention)(?: de \p{L}[\p{L}-]*(?: des? données)?)?))(?!\p{L})/iu;
const NAMES_A_DOCUMENT =
  /agreement|contra[ct]|undertaking|addendum|\bterms\b|conditions|statement of work|order form|policy|regulations|accord|convention|engagement|avenant|politique|r[èe]glement|charte|overeenkomst|verklaring|voorwaarden|beleid|\b(?:NDA|DPA)\b/i;
/** These alone do not say which document it is, so the next line may. */
const BARE_NAME = /^\W*(?:agreement|contract|contrat|accord|convention|overeenkomst|policy|politique|beleid)\W*$/i;

/** The lines above the first clause that could be a title, in their order. */
export function titleLinesOf({ passages }: ParsedDocument): string[] {
  const opening = contractTermsOf(passages)
    .filter(({ kind }) => kind !== 'margin')
    .slice(0, OPENING_PASSAGES);
  const firstClause = opening.findIndex((passage, index) => index > 0 && isClause(passage));
  return opening.slice(0, firstClause < 0 ? undefined : firstClause).flatMap(titlesIn);
}

/** The first line that names a document. Later ones are chapters, or other documents. */
export function titleOf(reading: ParsedDocument): string {
  return titleLinesOf(reading).find((line) => NAMES_A_DOCUMENT.test(line) && !BARE_NAME.test(line)) ?? '';
}

function isClause({ label }: Passage): boolean {
  return /^(?:(?:article|artikel|section|clause|art\.) )?(?:1|I)(?:er)?(?:\.\d*)?$/i.test(label ?? '');
}

function titlesIn({ text, kind }: Passage): string[] {
  const line = text
    .slice(0, 3 * LONGEST_TITLE)
    .replace(ADDRESS, '')
    .replace(REFERENCE, '')
    .replace(RULED_LINE, '');
  const [lead = ''] = line.split(PREAMBLE);
  const [title = ''] = lead.split(MENTION);
  const isSentence =
    kind !== 'heading' && (lead !== line ? hasProse(title) : /\p{Ll}[.;]$/u.test(line) && hasProse(line));
  const isTitle = !isSentence && title.length <= LONGEST_TITLE;
  return [isTitle ? title.trim() : '', OWN_NAME.exec(line)?.[1] ?? ''].filter(Boolean);
}

function hasProse(text: string): boolean {
  return (
    MENTION.test(text) ||
    /(?<!\p{L})(?:is|are|has|have|signed|parties|applies|est|sont|ont|signé|zijn|heeft|hebben|wordt|partijen|geldt)(?!\p{L})/u.test(
      text,
    )
  );
}
