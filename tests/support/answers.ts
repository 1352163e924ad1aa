import { AnswerChecker } from '../../src/agents/answer-checker.ts';
import { Bundle } from '../../src/documents/bundle.ts';
import { parse } from '../../src/documents/parse.ts';
import type { LawIndex } from '../../src/domain/law.ts';
import { example } from './nemo.ts';

const DAMAGES = 'Si la clause indemnitaire est manifestement déraisonnable, le juge la réduit dans les trente jours.';

/** A library that holds the whole of Book 5, in which only article 5.88 stands, with invented words. */
export const LAW: LawIndex = {
  acts: [{ act: 'civil-code', names: {}, abbreviations: {} }],
  lookUp({ act, article }) {
    if (act !== 'civil-code' || !article.startsWith('5.')) return { state: 'unchecked' };
    if (article !== '5.88') return { state: 'absent' };
    const passage = { id: 'p9001', text: DAMAGES, clause: null };
    const citation = 'Civil Code, art. 5.88 (text of 1 July 2024)';
    const url = 'http://127.0.0.1/law/a?article=5.88';
    return {
      state: 'found',
      article: {
        citation,
        place: 'Art. 5.88',
        name: 'Civil Code (text of 1 July 2024)',
        title: null,
        text: DAMAGES,
        url,
        passages: [{ name: '', passage }],
      },
    };
  },
};

/** The checker of a turn about these example files. */
export async function checkerFor(names: string[], options = {}) {
  const sources = names.map(async (name) => ({ ref: 'd1', name, reading: await parse(example(name)) }));
  return checkerOf(await Promise.all(sources), options);
}

export function checkerOf(sources, { language = 'en', text = '', history = [], law = LAW, toolEvidence = [] } = {}) {
  return new AnswerChecker(
    { language, text },
    { allDocuments: new Bundle(sources), history, memories: [], toolEvidence, plan: null, law },
  );
}
