import { shorten, tidy } from '../../../base/text.ts';
import {
  partsOf,
  type ColumnMeaning,
  type ImportChoices,
  type JudgedColumn,
  type RememberedMeaning,
  type RuleTable,
} from '../../../domain/rule-import.ts';
import { meaningOf, meaningsWithin, type RuleField } from '../../../domain/rule-vocabulary.ts';
import { message, type Message } from '../../../texts/index.ts';
import type { Language } from '../../../texts/language.ts';
import { keyOf, senseOf, wordCount, type HeaderSense } from './headers.ts';
import { ownTexts } from './tables.ts';
import { isBlank, knownMeaningOf } from './words.ts';

/** Judges what each column holds, by what people chose, by its header and by its cells, in that order. */

interface Column extends JudgedColumn {
  sense: HeaderSense | undefined;
  texts: string[];
  /** The indexes of the rows that it fills. */
  filled: Set<number>;
  /** The mean number of words in a cell. */
  words: number;
}

/** Several columns of these add up, as do "Fallback 1" and "Fallback 2". */
export const ADDITIVE: RuleField[] = [
  'fallback',
  'elements',
  'presumed',
  'meets',
  'fails',
  'unrelated',
  'source',
  'keywords',
];
const SHORT: RuleField[] = [
  'id',
  'severity',
  'required',
  'side',
  'atMost',
  'atLeast',
  'unit',
  'from',
  'until',
  'workers',
];
const STATEMENT_HEADERS = { rule: 'rules?|regles?|regels?|description|omschrijving|beschrijving' };
const RULE_HEADERS = { rule: '(?:our |the |notre |nos |onze )?(?:golden )?(?:rules?|regles?|regels?)' };
/** These words promise a scale, where "risk" or "impact" may as well head a kind of risk. */
const SCALE_HEADERS = {
  scale:
    'severity|serious|priority|priorite|prioriteit|rating|score|criticality|criticite|gravite|ernst|importance|belang|rag|tier|risk level|niveau de risque',
};
const PROSE_WORDS = 4;
const TITLE_WORDS = 8;
const SAMPLE = 60;

export function judgeColumns(
  table: RuleTable,
  chosen: ImportChoices['columns'] = [],
  remembered: RememberedMeaning[] = [],
): { columns: JudgedColumn[]; mistakes: Message[] } {
  const columns = columnsOf(table);
  const earlier = rememberedFor(table, remembered);
  for (const [basis, choices] of [
    ['chosen', chosen],
    ['remembered', earlier],
  ] as const)
    for (const column of columns.filter((one) => one.basis === 'none' || one.basis === 'hidden')) {
      const { meaning } = choices.findLast(({ header }) => keyOf(header) === keyOf(column.header)) ?? {};
      const isOverruled = rivalsOf(column, meaning ?? 'ignore', columns).some((rival) => rival.basis !== basis);
      if (meaning && !isOverruled) Object.assign(column, { meaning, basis });
    }
  judgeByHeader(columns);
  judgeByContent(columns);
  return {
    columns: columns.map(({ header, meaning, basis, sample }) => ({ header, meaning, basis, sample })),
    mistakes: mistakesAmong(columns),
  };
}

/** The choices that a form makes. What it shows is confirmed, but a column gives up a field that another now has. */
export function withColumnsChanged(
  columns: JudgedColumn[],
  typed: (ColumnMeaning | undefined)[],
): NonNullable<ImportChoices['columns']> {
  const moved = typed.filter((meaning, at) => meaning !== columns[at]?.meaning);
  return columns.flatMap(({ header, meaning: shown }, at) => {
    const meaning = typed[at];
    const isTaken = moved.includes(shown) && !ADDITIVE.some((field) => field === partsOf(shown).field);
    if (isTaken && (meaning ?? shown) === shown) return { header, meaning: 'ignore' };
    return meaning ? { header, meaning } : [];
  });
}

function columnsOf({ headers, rows }: RuleTable): Column[] {
  const live = rows.filter(({ isHidden }) => !isHidden);
  const full = live.filter((row) => ownTexts(row).length > 1);
  // A section's row says nothing of the column in which it happens to start.
  const judged = full.length > 0 ? full : live;
  return headers.map(({ text: header, isHidden }, at) => {
    const all = judged.map(({ cells }) => (cells[at]?.mergedWith === 'left' ? '' : tidy(cells[at]?.text ?? '')));
    const texts = all.filter((text) => !isBlank(text));
    return {
      header,
      meaning: 'ignore',
      basis: isHidden ? 'hidden' : 'none',
      sample: shorten(texts[0] ?? '', SAMPLE),
      sense: senseOf(header),
      texts,
      filled: new Set(all.flatMap((text, row) => (isBlank(text) ? [] : row))),
      words: texts.reduce((sum, text) => sum + wordCount(text), 0) / Math.max(1, texts.length),
    };
  });
}

/** "Notes" may be the requirement in one firm's sheet, which says nothing of a sheet with other columns. */
function rememberedFor({ headers }: RuleTable, remembered: RememberedMeaning[]): NonNullable<ImportChoices['columns']> {
  const keys = headers.map(({ text }) => keyOf(text));
  return remembered
    .filter((one) => 'header' in one)
    .filter(({ among }) => among.filter((key) => keys.includes(key)).length > Math.max(among.length, keys.length) / 2);
}

function judgeByHeader(columns: Column[]): void {
  const rank = (column: Column): number =>
    Number(column.texts.length > 0) * 8 + Number(holdsSeverities(column)) * 4 + Number(column.sense?.isExact) * 2;
  const named = columns.filter(({ basis, sense }) => basis === 'none' && sense);
  for (const column of named.toSorted((a, b) => rank(b) - rank(a))) {
    const { field = 'ignore', language, isExact } = column.sense ?? {};
    if (field === 'ignore' || field === 'rule' || isBelied(column, field, columns)) continue;
    const meaning = meaningFrom(field, language);
    // Of two columns that are both headed as the requirement, only a person can say which it is.
    const isTie = (rival: Column): boolean =>
      field === 'requirement' && !!isExact && rival.basis === 'header' && rank(rival) === rank(column);
    if (rivalsOf(column, meaning, columns).every(isTie)) Object.assign(column, { meaning, basis: 'header' });
  }
}

/** "Risk" may head a description of the risk, "Position" a number, and "Language" the word "English". */
function isBelied(column: Column, field: RuleField, columns: Column[]): boolean {
  const { sense, words, texts } = column;
  if (field === 'title') return words > 2 * TITLE_WORDS;
  if (field === 'requirement') {
    const hasProse = columns.some((other) => mayBeRequirement(other) && other.words >= PROSE_WORDS);
    const hasFullerRule = columns.some(
      (other) => meaningOf(other.header, RULE_HEADERS) && other.words >= PROSE_WORDS && other.words > words,
    );
    const isDoubtful = holdsCodes(column) || (words < 2 && hasProse) || hasFullerRule;
    return holdsSeverities(column) || (!sense?.isExact && isDoubtful);
  }
  const isGuess = !sense?.isExact && texts.length > 0;
  if (field === 'wording' && isGuess && words < PROSE_WORDS && !texts.some((text) => text.endsWith('.'))) return true;
  if (field === 'severity' && isGuess && !mayBeScale(column)) return true;
  if (field === 'wording' || field === 'fallback')
    return isGuess && texts.every((text) => text.length < 3 || knownMeaningOf('required', text));
  if (!SHORT.includes(field) || (field === 'severity' && holdsSeverities(column))) return false;
  const needsDigits = !sense?.isExact && ['atMost', 'atLeast', 'from', 'until'].includes(field);
  return words > PROSE_WORDS || (needsDigits && !texts.some((text) => /\d/.test(text)));
}

function judgeByContent(columns: Column[]): void {
  const take = (field: RuleField, candidates: Column[]): void => {
    for (const column of candidates) {
      const meaning = meaningFrom(
        field,
        field === 'title' || field === 'requirement' ? column.sense?.language : undefined,
      );
      const taken = columns.filter((other) => partsOf(other.meaning).field === field);
      const isTranslation = meaning !== field && taken.every((other) => ![field, meaning].includes(other.meaning));
      if (taken.length === 0 || isTranslation) Object.assign(column, { meaning, basis: 'content' });
    }
  };
  const free = (): Column[] => columns.filter(({ basis, texts }) => basis === 'none' && texts.length > 0);
  const isHinted = ({ sense }: Column): number => Number(sense?.field === 'rule');
  const variety = ({ texts }: Column): number => new Set(texts).size;

  take(
    'severity',
    free().filter((column) => holdsSeverities(column) && column.sense?.field !== 'ignore'),
  );
  const weight = (column: Column): number => column.words * column.texts.length * (isHinted(column) ? 2 : 1);
  const prose = free().filter((one) => mayBeRequirement(one) && holdsStatements(one));
  take(
    'requirement',
    prose.filter((one) => !holdsCodes(one)).toSorted((a, b) => weight(b) - weight(a)),
  );

  // What names a rule stands to the left of it, unlike its owner.
  const requirement = columns.findIndex(({ meaning }) => partsOf(meaning).field === 'requirement');
  const mayName = (column: Column): boolean =>
    !!isHinted(column) || (!column.sense && columns.indexOf(column) < requirement);
  take(
    'id',
    free().filter((one) => mayName(one) && holdsCodes(one) && variety(one) === one.texts.length),
  );
  const labels = free().filter((one) => mayName(one) && !holdsCodes(one) && one.words <= TITLE_WORDS);
  take(
    'title',
    labels.toSorted((a, b) => isHinted(b) - isHinted(a) || variety(b) - variety(a)),
  );
}

function mayBeRequirement({ sense }: Column): boolean {
  return !sense || ['rule', 'title', 'required'].includes(sense.field);
}

/** A clause's name is no requirement, even where the sheet has nothing better. */
function holdsStatements({ header, sense, texts, words }: Column): boolean {
  if (words >= PROSE_WORDS || meaningOf(header, STATEMENT_HEADERS)) return true;
  return sense?.field === 'rule' && texts.every((text) => text.endsWith('.'));
}

function holdsSeverities({ texts }: Column): boolean {
  const known = texts.filter((text) => knownMeaningOf('severity', text));
  return known.length > texts.length / 2;
}

/** A scale in the firm's own words or numbers is worth asking about. */
function mayBeScale({ header, texts }: Column): boolean {
  const isGrade = (text: string): boolean => !!knownMeaningOf('severity', text) || /\d|^\S{1,2}$/u.test(text);
  return texts.some(isGrade) || meaningsWithin(header, SCALE_HEADERS).length > 0;
}

function holdsCodes({ texts }: Column): boolean {
  return texts.length > 0 && texts.every((text) => /^(?:\p{L}{1,8}[-_. ]{0,2}){0,2}\d[\w.()/-]{0,12}$/u.test(text));
}

function meaningFrom(field: RuleField, language: Language | undefined): ColumnMeaning {
  return language ? `${field}.${language}` : field;
}

/** The columns that already give this field. Columns of different tables fill different rows, and are no rivals. */
function rivalsOf(column: Column, meaning: ColumnMeaning, columns: Column[]): Column[] {
  const { field, language } = partsOf(meaning);
  return columns.filter((other) => {
    const taken = partsOf(other.meaning);
    if (other === column || field === 'ignore' || taken.field !== field) return false;
    if (language && taken.language && language !== taken.language) return false;
    if (language === taken.language && ADDITIVE.includes(field)) return false;
    return column.filled.size === 0 || !column.filled.isDisjointFrom(other.filled);
  });
}

function mistakesAmong(columns: Column[]): Message[] {
  if (!columns.some(({ meaning }) => partsOf(meaning).field === 'requirement'))
    return [message('rules.no_requirement_column')];
  return columns.flatMap((column, at) => {
    const { field } = partsOf(column.meaning);
    const [rival] = rivalsOf(column, column.meaning, columns.slice(0, at));
    const isJoined =
      column.basis !== 'header' &&
      rival?.meaning === column.meaning &&
      ['title', 'requirement', 'wording'].includes(field);
    if (!rival || isJoined || column.filled.size === 0) return [];
    return message('rules.rival_columns', { one: rival.header, other: column.header });
  });
}
