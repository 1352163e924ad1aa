import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { parse } from '../../src/documents/parse.ts';
import { splitAtMarks } from '../../src/documents/sources/marks.ts';
import { EMPTY_LAW_INDEX } from '../../src/domain/law.ts';
import { translatorFor } from '../../src/texts/index.ts';
import { notePassage } from '../../src/tools/knowledge/passages.ts';
import { checkerOf } from '../support/answers.ts';

const FOLDER = 'tests/agents/honest-answers';
const { rules, answers } = parseYaml(readFileSync(`${FOLDER}/answers.yaml`, 'utf8'));

const sources = new Map();
for (const name of new Set<string>(answers.flatMap(({ document }) => document ?? []))) {
  const bytes = new Uint8Array(readFileSync(`${name.startsWith('nda') ? FOLDER : 'examples'}/${name}`));
  sources.set(name, [{ ref: 'd1', name, reading: await parse({ name, bytes }) }]);
}

/** The checker of a turn with an empty law library, in which the rules that `written` cites were given. */
function checkerAfter(written: string, { document, language = 'en', request = '' }) {
  const found = Object.entries(rules)
    .filter(([id]) => written.includes(id))
    .map(([id, { heading, text }], at) => ({
      name: 'Rules',
      passage: { ...notePassage('rules', at, heading, text), id },
    }));
  const toolEvidence = [{ found, page: found.map(({ passage }) => passage.heading).join('\n') }];
  return checkerOf(sources.get(document) ?? [], { language, text: request, law: EMPTY_LAW_INDEX, toolEvidence });
}

test.each(answers)('a real model’s honest answer has no mark but “not checked”: $name', (one) => {
  const { language, file, report, answer } = one;
  const checker = checkerAfter([file, report, answer].join(), one);
  const files = file ? [file] : [];
  const said = report ? [report, answer] : [answer];
  const drafts = files.map((markdown) => checker.checkFile({ path: 'a.md', markdown }));
  const shown = [
    ...drafts.map(({ draft }) => draft.markdown),
    ...said.map((text) => checker.checkAnswer(text, files).report),
  ];

  expect([
    ...drafts.flatMap(({ faults }) => faults),
    ...said.flatMap((text) => checker.faultsInAnswer(text, files)),
  ]).toEqual([]);
  const unchecked = translatorFor(language)('mark.unchecked');
  expect(shown.flatMap(splitAtMarks).filter(({ isMark, text }) => isMark && text !== unchecked)).toEqual([]);
});

describe('the kinds of fault that those answers showed', () => {
  const CAP = Object.keys(rules).find((id) => rules[id].heading === 'GR-001 · Liability cap');
  const CAP_IN_DUTCH = Object.keys(rules).find((id) => rules[id].heading.startsWith('GR-001 · Beperking'));
  const marked = (text: string, language = 'en') =>
    checkerAfter(`${CAP} ${CAP_IN_DUTCH}`, { document: 'software-subscription.en.pdf', language }).checkAnswer(text)
      .report;

  test.each([
    'It must be reasonable (sections 2(2) and 11# of that Act).',
    'The fee is EUR 40 (article 6# of the same Act).',
    'Voir l’article 37# de cette loi, et l’article 39# de la même loi.',
    'Zie artikel 16# van die wet.',
    'See section 2(1)# of the Unfair Contract Terms Act 1977. Section 27# lifts that.',
    'It rests on collective agreement no. 85#.',
    'Le juge la réduit (art. 6:94 du Code civil néerlandais#).',
    'Voir l’article 4 du règlement de travail.',
  ])('an act’s article is not checked, however the act is named: %s', (text) => {
    expect(marked(text.replaceAll('#', ''))).toBe(text.replaceAll('#', ' [not checked]'));
  });

  test('a section is still struck where no act is cited by section', () => {
    expect(marked('See art. 28 GDPR. Section 97 provides a cap.')).not.toContain('97');
  });

  const WORDING = '“Either party may leave on three months’ notice.”';
  test.each([
    'We propose:\n\n#',
    'We propose:\n\n#\n\n#',
    'Clause 4.1 is replaced by the following clause, which reads:\n\n#',
    'Clause 4.1 shall now read: #',
    'L’article 4.1 du contrat est modifié et libellé comme suit : #',
    'Aan de overeenkomst wordt een lid toegevoegd, dat luidt als volgt: #',
  ])('wording that is announced as new is the AI’s own: %s', (frame) => {
    expect(marked(frame.replaceAll('#', WORDING))).toBe(frame.replaceAll('#', `_${WORDING}_`));
  });

  test.each([
    'We propose:\n\n# [p26]',
    'Clause 4.1 is amended, because the contract says: #',
    'We propose:\n\nThe contract says #',
  ])('but not where it is given as the document’s: %s', (frame) => {
    expect(marked(frame.replace('#', WORDING))).toContain('[quote removed');
  });

  test('a rule’s title may be quoted before its id', () => {
    const text = `This follows GR-001 “Liability cap” [${CAP}].`;
    expect(marked(text)).toBe(text);
  });

  test('a rule’s words are never shown as the document’s', () => {
    const words = rules[CAP].text.split(' ').slice(0, 9).join(' ');
    expect(marked(`> ${words} [p43]`)).toContain('[quote removed');
    expect(marked(`“${words}” [p43]`)).toMatch(/\[quote removed|\[not the document’s words\]/);
    expect(marked(`> ${words} [${CAP}]`)).toBe(`> ${words} [${CAP}]`);
    expect(marked('> Aansprakelijkheid [p41]', 'nl')).toBe(
      '> Liability [p41]\n>\n> ✎ _Vertaling door de AI:_ Aansprakelijkheid [p41]',
    );
  });
});
