import { fill } from '../../base/text.ts';
import { estimateTokens } from '../../domain/model.ts';

/** One line of a prompt, with the shorter form that stands in for it where the context is small. */
export interface PromptItem {
  whole: string;
  brief: string;
}

/** Instructions, and the lines that they are about, the most important first. */
export interface PromptSection {
  /** `{items}` stands for the lines. */
  template: string;
  items: PromptItem[];
}

const IN_PART = '(Some lines are shortened or left out for lack of room. Never say that there is no more.)';

export function promptItem(whole: object, brief: object = whole): PromptItem {
  return { whole: jsonLine(whole), brief: jsonLine(brief) };
}

/** As JSON, people's and documents' words cannot pass for instructions. Empty fields would only cost tokens. */
function jsonLine(value: object): string {
  const isEmpty = (part: unknown): boolean => part === '' || (Array.isArray(part) && part.length === 0);
  return JSON.stringify(value, (key, part: unknown) =>
    isEmpty(part) || (part === null && key !== 'passage') ? undefined : part,
  );
}

/** The sections within this many tokens. An earlier one is served first, and one without room is left out. */
export function sectionsWithin(sections: PromptSection[], tokens: number): string {
  const texts: string[] = [];
  for (const section of sections) {
    const text = sectionWithin(section, tokens - texts.reduce((sum, one) => sum + sizeOf(one), 0));
    if (text) texts.push(text);
  }
  return texts.join('\n\n');
}

/** The first lines go in whole, as long as they leave the later ones' brief forms up to half of the room. */
function sectionWithin({ template, items }: PromptSection, tokens: number): string | null {
  const all = fill(template, { items: items.map(({ whole }) => whole).join('\n') || '(none)' });
  if (sizeOf(all) <= tokens) return all;

  let room = tokens - sizeOf(template) - sizeOf(IN_PART);
  let briefs = items.reduce((sum, { brief }) => sum + sizeOf(brief), 0);
  const mostReserved = room / 2;
  const lines = items.flatMap(({ whole, brief }) => {
    briefs -= sizeOf(brief);
    const line = sizeOf(whole) <= room - Math.min(briefs, mostReserved) ? whole : brief;
    if (sizeOf(line) > room) return [];
    room -= sizeOf(line);
    return line;
  });
  return lines.length > 0 ? fill(template, { items: [...lines, IN_PART].join('\n') }) : null;
}

/** With the line breaks that follow it. */
function sizeOf(text: string): number {
  return estimateTokens(text) + 1;
}
