import type { CitedArticle } from '../../domain/law.ts';
import { estimateTokens } from '../../domain/model.ts';
import { promptLineOf } from '../../domain/passage.ts';

/** Room for the tag around an article. */
const TAG_TOKENS = 60;

/** Articles as a model reads them, best first, for as long as they fit. The last may be shown in part, and says so. */
export function lawExcerpt(articles: CitedArticle[], tokens: number): string {
  let room = tokens;
  const texts = articles.flatMap(({ citation, title, passages }) => {
    room -= TAG_TOKENS;
    const lines = passages
      .map(({ passage }) => promptLineOf({ ...passage, clause: null }).replace(/<(?=\/?statute\b)/gi, '‹'))
      .filter((line) => (room -= estimateTokens(line)) >= 0);
    if (lines.length === 0) return [];
    const name = JSON.stringify([citation, title].filter(Boolean).join(': ')).replaceAll('<', '‹');
    return `<statute name=${name} shown="${lines.length < passages.length ? 'in part' : 'whole'}">\n${lines.join('')}</statute>`;
  });
  return texts.join('\n');
}
