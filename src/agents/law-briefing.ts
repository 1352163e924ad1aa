import { readPackageFile } from '../base/package-file.ts';
import { fill } from '../base/text.ts';
import { distinctArticles, type CitedArticle } from '../domain/law.ts';
import { estimateTokens, type Caller } from '../domain/model.ts';
import type { Exchange, Run } from '../domain/turn.ts';
import { lawExcerpt } from '../tools/law/excerpt.ts';
import type { LawLibrary } from '../workflows/law-library.ts';

/** Gives an agent the articles of the law library that bear on its question. */

export interface LawBriefing {
  /** The names of the acts that the library holds. */
  contents: string;
  /** Best first. */
  articles: CitedArticle[];
}

const PROMPT = readPackageFile('prompts/runs/law.md').trim();
const MOST_ARTICLES = 10;
const MOST_TOKENS = 6000;
/** A message this short may be a follow-up, as "and between businesses?" is, which says little by itself. */
const LONGEST_FOLLOW_UP = 60;
const MOST_FROM_BEFORE = 2;

export async function lawBriefingFor(
  { turn, task }: Run,
  [previous]: Exchange[],
  law: LawLibrary,
  caller: Caller,
): Promise<LawBriefing | null> {
  const index = await law.index(turn.language);
  if (index.texts.length === 0) return null;
  const question = task?.instruction ?? turn.text;
  const { articles } = await law.search(index, question, MOST_ARTICLES, caller);
  if (previous && question.length <= LONGEST_FOLLOW_UP) {
    const before = await law.search(index, `${question} ${previous.text}`, MOST_FROM_BEFORE, caller);
    articles.unshift(...before.articles);
  }
  return articles.length > 0 ? { contents: index.contents, articles: distinctArticles(articles) } : null;
}

/** What the system prompt says of the law, within `tokens`. Empty if there is no article, or no room for one. */
export function lawPromptOf(briefing: LawBriefing | null | undefined, tokens: number): string {
  if (!briefing) return '';
  const { contents } = briefing;
  const articles = lawExcerpt(briefing.articles, Math.min(tokens, MOST_TOKENS) - estimateTokens(PROMPT + contents));
  return articles && fill(PROMPT, { contents, articles });
}
