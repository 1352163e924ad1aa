import type { Paragraph } from '../../domain/law.ts';

const SECTION = /^\[?§ ?(\d+)(?:er)?((?:bis|ter|quater|\/\d+)?) ?\./;
/** An EU act numbers its paragraphs "1.", and its definitions "(1)" or "1)". */
const EU_PARAGRAPH = /^(\d+[a-z]?)\.(?: |$)/;
const EU_DEFINITION = /^\(?(\d+[a-z]?)\)(?: |$)/;
const LABEL = '(?:§ ?\\d+\\S* ?\\.|\\d+°\\S*|\\d+[a-z]?\\.|\\(?(?:\\d+|[a-z]{1,2}|[ivx]+)\\)|[-–—*])';
const OPENS_WITH_LABEL = new RegExp(`^\\[?${LABEL}(?: |$)`);
const IS_LABEL = new RegExp(`^${LABEL}$`);
export const ENDS_SENTENCE = /[.:;!?]["'’”»)\]]*$/;
const ENDS_ITEM = /(?:,|[,;] (?:and|or|et|ou|en|of))$/;

/** Joins the lines that a page's width has cut, and gives each paragraph the number of the § that it stands in. */
export function paragraphsFrom(lines: string[], isEuropean: boolean): Paragraph[] {
  const texts: string[] = [];
  for (const line of lines) {
    const before = texts.at(-1);
    if (before === undefined || opensParagraph(before, line)) texts.push(line);
    else texts[texts.length - 1] = `${before}${/\p{L}-$/u.test(before) && !/^(?:en|of) /.test(line) ? '' : ' '}${line}`;
  }
  const european = texts.some((text) => EU_PARAGRAPH.test(text)) ? EU_PARAGRAPH : EU_DEFINITION;
  let number: string | null = null;
  return texts.map((text) => {
    number = (isEuropean ? european : SECTION).exec(text)?.slice(1).join('') ?? number;
    return { number, text };
  });
}

function opensParagraph(before: string, line: string): boolean {
  if (IS_LABEL.test(before)) return false;
  if (OPENS_WITH_LABEL.test(line)) return ENDS_SENTENCE.test(before) || ENDS_ITEM.test(before);
  return ENDS_SENTENCE.test(before) && !/^[\p{Ll}\d]/u.test(line);
}
