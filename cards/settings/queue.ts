import type { Listed } from '../../src/store/reviews.ts';
import type { Overruled } from '../../src/workflows/overruled.ts';
import type { Block, Button } from '../card.ts';
import { pageButton } from '../links.ts';
import { formatTime, inLanguage } from '../texts/index.ts';
import { paged, row, type View } from './lists.ts';

export function queueBlocks(view: View, waiting: Listed[], site: string): Block[] {
  const { say, language } = view;
  const rows = paged(view, waiting, ({ id, document, requester, movedAt, claimedBy }, page) => {
    const way = claimedBy ? 'release' : 'claim';
    const facts = [
      say('card.requester', requester),
      say('queue.since', { at: formatTime(movedAt, language) }),
      !!claimedBy && say('card.claimed', claimedBy),
    ];
    return row(document.name, '', facts, [
      pageButton(site, `/reviews/${id}`, say('button.page')),
      { action: `queue.${way}`, label: say(`button.${way}`), target: { id: `queue/${id}`, page } },
    ]);
  });
  return [
    { type: 'note', text: say('queue.hint') },
    ...(rows.length > 0 ? rows : [{ type: 'text', text: say('web.none_waiting') } as const]),
  ];
}

export function overruledBlocks(view: View, { reviews, rules }: Overruled, fourEyes: boolean): Block[] {
  const { say, language } = view;
  const flip: Button = {
    action: `queue.four_eyes.${fourEyes ? 'off' : 'on'}`,
    label: say(fourEyes ? 'button.disable' : 'button.enable'),
    target: { id: 'validation' },
  };
  return [
    ...row(say('four_eyes'), say(fourEyes ? 'settings.on' : 'settings.off'), [], [flip]),
    { type: 'divider' },
    { type: 'note', text: rules.length > 0 ? say('overruled.hint', { count: reviews }) : say('overruled.none') },
    ...paged(view, rules, ({ book, id, title, ...counts }) =>
      row(`${id} ${inLanguage(title, language)}`, say('overruled.count', counts), [book], []),
    ),
  ];
}
