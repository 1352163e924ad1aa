import { z } from 'zod';
import type { LawLibrary } from '../../workflows/law-library.ts';
import { channelsOf } from '../confidentiality.ts';
import { tool, type Tool } from '../tool.ts';
import { lawExcerpt } from './excerpt.ts';

const MOST_ARTICLES = 6;
const MOST_TOKENS = 4000;

export function lawSearchTool(law: LawLibrary): Tool {
  return tool({
    name: 'law_search',
    description:
      'Searches the firm’s library of official legal texts, in any language. Give the legal terms, or a reference such as ' +
      '"art. 5.88 Civil Code" to open that article. Cite a paragraph by its id in square brackets.',
    parameters: z.object({ query: z.string().trim().min(1).max(1000) }),
    effect: 'read',
    isPublic: true,
    async run({ query }, { turn, agent, signal }) {
      const index = await law.index(turn.language);
      if (index.texts.length === 0) return 'The law library is empty.';
      const caller = { agent: agent.name, subject: turn.id, channels: channelsOf(turn), signal };
      const { articles, isPartial } = await law.search(index, query, MOST_ARTICLES, caller);
      const text = [
        `The library holds only: ${index.contents}.`,
        articles.length > 0 ? 'These are its nearest articles, and need not be relevant.' : 'No article was found.',
        isPartial && 'Some texts were searched by their words alone, so try their language too.',
        lawExcerpt(articles, MOST_TOKENS),
      ];
      return {
        text: text.filter(Boolean).join('\n'),
        source: 'law library',
        toolEvidence: { found: articles.flatMap(({ passages }) => passages) },
      };
    },
  });
}
