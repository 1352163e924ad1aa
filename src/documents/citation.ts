import { shorten } from '../base/text.ts';
import type { Evidence } from '../domain/finding.ts';
import type { Passage } from '../domain/passage.ts';
import type { Say } from '../texts/index.ts';

export function evidenceFrom(passage: Passage, say: Say): Evidence {
  const { id, text, page, clause, ocr, file } = passage;
  return {
    passage: id,
    quote: text,
    page,
    clause,
    citation: citationOf(passage, say),
    ...(ocr && { ocr }),
    ...(file && { file }),
  };
}

export function citationOf({ clause, heading, page, place, ocr, file }: Passage, say: Say): string {
  const number = clause?.replace(/\.$/, '');
  const where =
    number && !/^\p{L}{3}/u.test(number)
      ? say('cite.clause', { number })
      : (number ?? (heading && shorten(heading, 60)));
  const last = 'boxes' in place ? place.boxes.at(-1)?.[0] : page;
  const pages = page && say('cite.page', { page: last === page ? page : `${page}–${last}` });
  return [file, where, pages, ocr && say('cite.ocr')].filter(Boolean).join(', ') || say('cite.unnumbered');
}

/** Turns each run of `[p12]` in a checked text into one citation that a person can look up. */
export function expandCitations(text: string, cite: (id: string) => string | undefined): string {
  return text.replace(/\[p\d+\](?:,? ?\[p\d+\])*/g, (run) => {
    const cited = idsIn(run).flatMap((id) => cite(id) ?? []);
    return `[${[...new Set(cited)].join('; ')}]`;
  });
}

export function idsIn(checked: string): string[] {
  return checked.match(/(?<=\[)p\d+(?=\])/g) ?? [];
}
