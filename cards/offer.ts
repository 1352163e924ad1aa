import type { Language } from '../src/base/language.ts';
import type { Offer } from '../src/bots/delivery.ts';
import type { Block, Button, Card } from './card.ts';
import { labelled } from './findings.ts';
import { inLanguage, speaking, tell } from './texts/index.ts';

/** What a file brings: the offer to review it. The same message later shows the review. */
export function offerCard(
  card: string,
  { document, context, warnings, isPolicy, plan, previous, parts }: Offer,
  language: Language,
): Card {
  const say = speaking(language, isPolicy ? 'hr-policy-review' : '');
  const target = { card, version: 1 };
  const title = say('card.title', { name: document.name });
  const facts = [
    ...(document.pages ? [say('labelled', { label: say('card.pages'), value: document.pages })] : []),
    say('labelled', { label: say('card.passages'), value: document.passages }),
  ];
  const policy: Button = { action: 'review.policy', label: say('button.policy'), target };
  const keep: Button = { action: 'knowledge.add', label: say('button.keep'), target };
  const forPolicy: Button[] = [
    { ...policy, style: 'primary' },
    { action: 'review.start', label: say('button.as_contract'), target },
  ];
  const forContract: Button[] = [
    { action: 'review.start', label: say('button.start'), target, style: 'primary' },
    { action: 'review.context', label: say('button.change'), target },
    policy,
    { action: 'arena.start', label: say('button.arena'), target: { card, id: card } },
  ];
  const blocks: Block[] = [
    { type: 'title', text: title },
    { type: 'note', text: facts.join(' · ') },
    {
      type: 'text',
      text: say(document.format === 'several' ? 'card.offer_together' : isPolicy ? 'card.offer_policy' : 'card.offer'),
    },
  ];
  const planned: [string, string][] =
    plan && !isPolicy
      ? [
          [say('form.kind'), say(`document.${plan.kind}`)],
          [say('card.parties'), plan.parties.join(' · ')],
          [say('form.side'), plan.side ? say(`side.${plan.side}`) : ''],
          [say('export.rule_book'), inLanguage(plan.title, language)],
        ]
      : [];
  blocks.push(
    ...labelled(say('card.previous'), previous?.name ?? '', say),
    ...planned.flatMap(([label, text]) => labelled(label, text, say)),
    ...labelled(say('context'), context, say),
    ...warnings.map((warning): Block => ({ type: 'text', text: `⚠️ ${tell(language, warning)}` })),
    { type: 'buttons', buttons: [...(isPolicy ? forPolicy : forContract), keep] },
    ...(parts
      ? [{ type: 'buttons', buttons: [{ action: 'batch.start', label: say('button.batch'), target }] } satisfies Block]
      : []),
    { type: 'note', text: say('proposal') },
  );
  return { preview: title, blocks };
}
