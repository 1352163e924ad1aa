import { termLabel, termText } from '../domain/contract-term-text.ts';
import { CONTRACT_TERM_NAMES } from '../domain/contract-terms.ts';
import { concessionLine, datesOf, earlierLine, factsOf, signingLines, termStatusOf } from '../domain/contract-text.ts';
import type { Contract, EarlierContract } from '../domain/contract.ts';
import type { DiffSegment } from '../domain/word-changes.ts';
import type { ContractView } from '../register/view.ts';
import { translateMessage, translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { COMMAND } from './terminal.ts';

/** An entry for a terminal. Each term is followed by the name that `confirm` and `correct` take. */
export function contractText(contract: Contract, view: ContractView, language: Language): string {
  const say = translatorFor(language);
  const line = ([label, value]: [string, string]): string => say('labelled', { label, value });
  const terms = CONTRACT_TERM_NAMES.flatMap((name) => {
    const term = contract.terms[name];
    if (!term) return [];
    return [
      `${line([`${termLabel(name, language)} [${name}]`, termText(name, term.value, language)])} · ${termStatusOf(term, say)}`,
      ...term.evidence.map(({ quote, citation }) => `  > ${quote} (${citation})`),
      ...(term.doubt ? [`  ⚠️ ${translateMessage(language, term.doubt)}`] : []),
    ];
  });
  const groups = [
    [`${view.id}  ${view.file}`, ...factsOf(contract, say).map(line)],
    [...datesOf(view, view.asOf, language).map(line), ...view.working.map((step) => `  ${step}`)],
    view.questions.map(
      ({ term, text }) => `❓ ${text}\n  ${COMMAND} contracts correct ${view.id} ${term} VALUE --as NAME`,
    ),
    view.warnings.map(({ message }) => `⚠️ ${message}`),
    contract.reviews.flatMap((review) => [
      ...signingLines(review, say),
      ...(review.differences ?? []).map(
        ({ how, citation, pieces }) =>
          `  ${citation}${how === 'ours' ? ` (${say('entry.ours')})` : ''}: ${marked(pieces)}`,
      ),
    ]),
    terms,
    view.deviations.map((deviation) => concessionLine(deviation, say)),
    view.amendments.map(({ file }, index) => line([say('entry.amendment', { number: index + 1 }), file])),
  ];
  return groups.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

export function earlierText(contracts: EarlierContract[], language: Language): string[] {
  const say = translatorFor(language);
  return contracts.flatMap((contract) => [
    `📁 ${say('labelled', { label: say('entry.earlier_with', { name: contract.counterparty }), value: earlierLine(contract, language) })}`,
    ...contract.deviations.map((deviation) => `  ${concessionLine(deviation, say)}`),
  ]);
}

function marked(pieces: DiffSegment[]): string {
  return pieces
    .map(({ text, change }) => ({ kept: text, removed: `[-${text}-]`, added: `{+${text}+}` })[change])
    .join('');
}
