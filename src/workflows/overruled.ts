import type { Store } from '../store/store.ts';
import type { Translated } from '../texts/language.ts';

const LAST = 1000;

/** The rules on which the lawyers least agree with the model. Either may be wrong, or the rule. */
export interface Overruled {
  reviews: number;
  rules: { book: string; id: string; title: Translated; count: number; total: number }[];
}

export async function overruledRules({ reviews }: Store): Promise<Overruled> {
  const validated = await reviews.lastValidated(LAST);
  const uses = validated.flatMap(({ ruleBook, book, overruled = [] }) =>
    ruleBook.rules.map(({ id, title = '' }) => ({
      book: book?.name ?? '',
      id,
      title,
      isOverruled: overruled.includes(id),
    })),
  );
  const rules = [...Map.groupBy(uses, ({ book, id }) => `${book}/${id}`).values()].flatMap((all) => {
    const [first, ...others] = all.filter(({ isOverruled }) => isOverruled);
    return first
      ? [{ book: first.book, id: first.id, title: first.title, count: others.length + 1, total: all.length }]
      : [];
  });
  return { reviews: validated.length, rules: rules.toSorted((a, b) => b.count - a.count || a.total - b.total) };
}
