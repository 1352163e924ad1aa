import type { Block, Panel } from '../src/domain/card.ts';
import { concessionLine, earlierLine } from '../src/domain/contract-text.ts';
import type { EarlierContract } from '../src/domain/contract.ts';
import { translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { quotesOf } from './findings.ts';
import { firstPage } from './pages.ts';

/** A review's first page is for its findings, so it names only the latest few. */
const MOST_ON_CARD = 3;

/** What we have signed with a review's counterparty, and the titles of what we conceded. */
export function earlierBlocks(contracts: EarlierContract[], language: Language): Block[] {
  const say = translatorFor(language);
  if (!contracts[0]) return [];
  const lines = contracts.slice(0, MOST_ON_CARD).flatMap((contract) => {
    const conceded = contract.deviations.map(({ title }) => title).join('; ');
    const concessions = conceded ? [`🤝 ${say('labelled', { label: say('entry.conceded'), value: conceded })}`] : [];
    return [earlierLine(contract, language), ...concessions];
  });
  if (contracts.length > MOST_ON_CARD) lines.push(say('rules.more', { count: contracts.length - MOST_ON_CARD }));
  const lead = `📁 ${say('entry.earlier_with', { name: contracts[0].counterparty })}`;
  return [{ type: 'text', lead, text: `\n${lines.join('\n')}` }];
}

/** The same with each reason and quote, for one person. */
export function earlierPanel(contracts: EarlierContract[], language: Language): Panel {
  const say = translatorFor(language);
  const blocks = contracts.flatMap((contract): Block[] => [
    { type: 'text', lead: contract.counterparty, text: `\n${earlierLine(contract, language)}` },
    ...contract.deviations.flatMap((one): Block[] => [
      { type: 'text', text: concessionLine(one, say) },
      ...quotesOf(one.evidence.slice(0, 1)),
    ]),
  ]);
  return {
    title: say('entry.earlier'),
    close: say('button.close'),
    blocks: blocks.length > 0 ? firstPage(blocks, say) : [{ type: 'text', text: say('entry.earlier_none') }],
  };
}
