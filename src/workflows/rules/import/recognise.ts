import type { DocumentKind } from '../../../domain/document.ts';
import type { ParsedDocument } from '../../../domain/passage.ts';
import { partsOf, type JudgedColumn, type RuleTable } from '../../../domain/rule-import.ts';
import { meaningOf, meaningsWithin, plainWords } from '../../../domain/rule-vocabulary.ts';
import { amountIn } from './amounts.ts';
import { judgeColumns } from './columns.ts';
import { senseOf } from './headers.ts';

/** Tells a playbook from a contract or its annex, and guesses which documents it is for. */

const PLAYBOOK =
  /play ?book|rule ?book|golden rules|regelboek|recueil de regles|negotiat\w+ (?:guide|position)|(?:guide|regles) de negociation|onderhandelings(?:gids|richtlijn|regels)/;
const TEMPLATE =
  /\b(?:template|modele|sjabloon|model ?(?:contract|overeenkomst|agreement)|guidelines|richtlijnen|lignes directrices)\b/;
const WISH =
  /\b(?:draft|create|import|into|redige\w*|cree\w*|importe\w*|maak)(?: (?:a|an|as|the|this|some|des|les|un|comme|een|de|er|als)){0,3} (?:playbook|rules|rule book|regles|recueil|regels|regelboek)\b/;
/** The headers of a fee schedule or of service levels. */
const ANNEX = {
  annex:
    'price|prices|pricing|costs?|charges?|qty|eur|usd|vat|couts?|frais|honoraires|redevances?|tva|htva|\\w*kost(?:en)?|prijzen|tarieven|\\w*vergoeding|btw|fees?|rates?|amount|total|quantity|prix|tarifs?|montant|quantite|\\w*prijs|\\w*tarief|bedrag|aantal|totaal|response|resolution|responstijd|reactietijd|intervention|credits?',
};
const SUBJECT = {
  subject: 'topic|subject|issue|clause|provision|rule|sujet|theme|regle|onderwerp|thema|clausule|bepaling|regel',
};
const KINDS: Record<DocumentKind, string> = {
  nda: 'm?ndas?|non disclosure|confidentiality|confidentialite|geheimhouding\\w*',
  dpa: 'dpas?|data processing|gdpr|rgpd|avg|verwerker\\w*',
  hr_policy: 'hr|rh|human resources|ressources humaines|personeel\\w*',
  commercial:
    'commercial|commerciaux|commercieel|commerciele|purchasing|procurement|sales|supply|supplier|vendor|saas|msa|achats?|ventes?|fournisseurs?|aankoop\\w*|inkoop\\w*|verkoop\\w*|leveranciers?\\w*',
};
const RULE = /\b(?:rule|regle|regel)s?\b/;
const OPENING_PASSAGES = 3;
const LONGEST_TITLE = 100;

/** How sure it is that a table holds rules: 0 not at all, 1 by its cells, 2 by some headers, 3 by the requirement's. */
export function likelihoodOf(table: RuleTable): number {
  const { columns } = judgeColumns(table);
  const found = (...fields: string[]): typeof columns =>
    columns.filter(({ meaning }) => fields.includes(partsOf(meaning).field));
  const [requirement] = found('requirement');
  const senses = table.headers.map(({ text }) => senseOf(text)?.field);
  if (!requirement) return Number(senses.includes('requirement') || senses.includes('fallback'));
  if (found('wording', 'fallback').length > 0) return 3;
  if (columns.some(isAnnexColumn) && !senseOf(requirement.header)?.isExact) return 1;
  if (requirement.basis === 'header' || (found('severity').length > 0 && found('title', 'id').length > 0)) return 3;
  if (columns.some(holdsFigures) && !RULE.test(plainWords(requirement.header))) return 1;
  return senses.filter((field) => field && field !== 'ignore').length > 1 ? 2 : 1;
}

/** Whether a table pairs names with statements, and prices nothing. A document has many tables that do not. */
export function namesStatements(table: RuleTable): boolean {
  const { columns } = judgeColumns(table);
  const has = (field: string): boolean => columns.some(({ meaning }) => partsOf(meaning).field === field);
  const isNamed = table.headers.some(({ text }) => meaningOf(text, SUBJECT));
  return isNamed && has('requirement') && !columns.some((column) => isAnnexColumn(column) || holdsFigures(column));
}

function isAnnexColumn({ header, meaning }: JudgedColumn): boolean {
  return meaning === 'ignore' && meaningsWithin(header, ANNEX).length > 0;
}

/** A column of prices may be headed by anything, such as a year or a plan's name. */
function holdsFigures({ meaning, sample }: JudgedColumn): boolean {
  return meaning === 'ignore' && (!!amountIn({ text: sample }) || /^(?:[€$£]|EUR|USD|GBP) ?\d/.test(sample));
}

export function isNamedAnnex(name: string): boolean {
  return /\b(?:annexe?|bijlage|schedule|exhibit|appendix)\d*\b/.test(plainWords(name));
}

export function isNamedPlaybook(name: string): boolean {
  return PLAYBOOK.test(plainWords(name));
}

/** A template is a contract like any other, so only its name or the message that comes with it can tell. */
export function maySourceRules(name: string, message: string): boolean {
  return TEMPLATE.test(plainWords(name)) || WISH.test(plainWords(message));
}

/** A contract may have a table of requirements too, but it has no column of fallbacks or of our positions. */
export function isPlaybook(name: string, { passages }: ParsedDocument): boolean {
  const opening = passages
    .slice(0, OPENING_PASSAGES)
    .filter(({ text }) => text.length <= LONGEST_TITLE && !text.endsWith('.'));
  const isOurs = (header: string): boolean =>
    /^(?:fall ?back(?: position| wording| \d)?|(?:position de )?repli|terugval\w*|(?:our|preferred) position|our view|notre position|ons standpunt)$/.test(
      plainWords(header),
    );
  const isHeader = (cells: string[]): boolean => cells.some(isOurs) && cells.filter(senseOf).length > 1;
  return (
    isNamedPlaybook(name) ||
    opening.some(({ text }) => isNamedPlaybook(text)) ||
    passages.some(({ kind, text }) => kind === 'table' && isHeader(text.split(' | ')))
  );
}

/** The kind that the titles name, if they name one. "Supplier NDA" is an NDA. */
export function kindNamedIn(titles: string[]): DocumentKind | undefined {
  const named = meaningsWithin(titles.join(' '), KINDS);
  const special = named.filter((kind) => kind !== 'commercial');
  return special.length > 1 ? undefined : named[0];
}
