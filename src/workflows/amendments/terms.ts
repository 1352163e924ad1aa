import { countriesIn } from '../../documents/profile/places.ts';
import type { Language } from '../../texts/language.ts';
import { COMMON_TERMS } from './wording.ts';

/** Finds defined terms, which contracts write with capitals. */

const DETERMINERS: Record<Language, string> = {
  en: '(?:[Tt]he|[Aa]n?|[Aa]ny|[Aa]ll|[Ee]ach|[Nn]o|its|their|such) ',
  fr: "(?:(?:[Ll]es?|[Ll]a|[Uu]ne?|du|des|aux?|[Cc]haque|[Tt]oute?s?|[Aa]ucune?|s[ao]n?|ses|leurs?) |[Ll]['’])",
  nl: '(?:[Dd]e|[Hh]et|[Ee]en|[Ee]lke?|[Aa]lle|[Gg]een|zijn|haar|hun) ',
};
const TERM = '\\p{Lu}\\p{Ll}[\\p{L}-]+(?: \\p{Lu}\\p{Ll}[\\p{L}-]+)*';
/** Laws, institutions and parts of a document have capitals, and need no definition. */
const PROPER_NAME =
  /(?<!\p{L})(?:Act|Code|Law|Loi|Regulation|Règlement|Directive|Decree|Richtlijn|\p{L}*(?:[Ww]et|[Ww]etboek|[Vv]erordening)|Convention|Verdrag|Europ\p{L}+|Espace|Uni(?:on|e|ted)|États?|States?|Member|Kingdom|Royaume|Commissi\p{L}+|Courts?|Cour|Tribunal|Hof|\p{L}*[Rr]echtbank|Ban(?:k|que)|Authority|Autorité|\p{L}*autoriteit|Chamb\p{L}+|Moniteur|Staatsblad|Internet|Annexe?|Bijlage|Schedule|Appendix|Exhibit|Article|Artikel|Clause|Section|Standard Contractual|Clauses)(?!\p{L})/u;
const QUOTED_TERM = new RegExp(`["“«‘] ?(${TERM}) ?["”»’]`, 'gu');
const MEANS = new RegExp(`(${TERM}) (?:means|shall mean|désigne|signifie|s['’]entend|betekent)\\b`, 'gu');

/** Only after a word such as "the", which sets a term apart from a name and from the start of a sentence. */
export function termsUsedIn(text: string, language: Language): string[] {
  const used = new RegExp(`(?<=(?<!\\p{L})${DETERMINERS[language]})${TERM}`, 'gu');
  return (text.match(used) ?? []).filter(
    (term) => term.replace(COMMON_TERMS, '') && !PROPER_NAME.test(term) && countriesIn(term).length === 0,
  );
}

export function termsDefinedIn(text: string): string[] {
  return [...text.matchAll(QUOTED_TERM), ...text.matchAll(MEANS)].flatMap(([, term]) => term ?? []);
}

/** In the singular or the plural, and also all in capitals. */
export function hasTerm(text: string, term: string): boolean {
  const words = term.split(' ').map((word) => word.replace(/(?<=.{4})(?:ies|y|en|e?s|e)$/, ''));
  const forms = words.map((word) => `(?:${word}|${word.toUpperCase()})\\p{L}{0,3}`);
  return new RegExp(`(?<!\\p{L})${forms.join(' ')}(?!\\p{L})`, 'u').test(text);
}
