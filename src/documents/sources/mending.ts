import { readPackageFile } from '../../base/package-file.ts';
import { fill, shorten } from '../../base/text.ts';
import type { Fault } from './marks.ts';

/** Tells a model what failed the source check, so that it can mend it before anyone reads. */

const MENDING = readPackageFile('prompts/runs/mending.md').trim();
const MOST_FAULTS = 12;
const LONGEST_WORDS = 120;

const CAUSES: Record<Fault['kind'], string> = {
  quote: 'is presented as a quote, and no source has these exact words',
  reference: 'is in no source, and cannot be checked',
  statute: 'is not in the official text of that act',
  case_law: 'reads as case law, and no source has it',
  passage: 'is the id of no passage',
  link: 'is a link that no source gave',
  figure: 'is not in the passage that you cite for it',
};

const NEXT_STEPS = {
  answer: 'Give your whole answer again, mended, as if for the first time. Do not mention this check.',
  file: 'Mend the file now, and then answer.',
  json: 'That was an earlier answer of yours to this same task. Answer again in full, without these faults.',
};

export function mendingRequest(faults: Fault[], subject: keyof typeof NEXT_STEPS): string {
  const lines = faults.map(({ kind, words, stated = [] }) => {
    const instead = stated.length > 0 ? `, which says ${stated.join(', ')}` : '';
    return `- ${JSON.stringify(shorten(words, LONGEST_WORDS))} ${CAUSES[kind]}${instead}.`;
  });
  const distinct = [...new Set(lines)];
  const more = distinct.length > MOST_FAULTS ? [`- ${distinct.length - MOST_FAULTS} more of these kinds.`] : [];
  return fill(MENDING, { faults: [...distinct.slice(0, MOST_FAULTS), ...more].join('\n'), next: NEXT_STEPS[subject] });
}
