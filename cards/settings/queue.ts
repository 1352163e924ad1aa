import type { Block, Button } from '../../src/domain/card.ts';
import type { ListedReview } from '../../src/store/reviews.ts';
import { formatTime } from '../../src/texts/index.ts';
import { inLanguage } from '../../src/texts/language.ts';
import type { Overruled } from '../../src/workflows/overruled.ts';
import { pageButton } from '../links.ts';
import { listRow, paged, type SettingsView } from './lists.ts';

export function queueBlocks(view: SettingsView, waiting: ListedReview[], site: string): Block[] {
  const { say, language } = view;
  const rows = paged(view, waiting, ({ id, document, requester, movedAt, claimedBy }, page) => {
    const way = claimedBy ? 'release' : 'claim';
    const facts = [
      say('card.requester', requester),
      say('queue.since', { at: formatTime(movedAt, language) }),
      !!claimedBy && say('card.claimed', claimedBy),
    ];
    return listRow(document.name, '', facts, [
      pageButton(site, `/reviews/${id}`, say('button.page')),
      { action: `queue.${way}`, label: say(`button.${way}`), target: { id: `queue/${id}`, page } },
    ]);
  });
  return [
    { type: 'note', text: say('queue.hint') },
    ...(rows.length > 0 ? rows : [{ type: 'text', text: say('web.none_waiting') } as const]),
  ];
}

export function overruledBlocks(view: SettingsView, { reviews, rules }: Overruled, fourEyes: boolean): Block[] {
  const { say, language } = view;
  const flip: Button = {
    action: `queue.four_eyes.${fourEyes ? 'off' : 'on'}`,
    label: say(fourEyes ? 'button.disable' : 'button.enable'),
    target: { id: 'validation' },
  };
  return [
    ...listRow(say('four_eyes'), say(fourEyes ? 'settings.on' : 'settings.off'), [], [flip]),
    { type: 'divider' },
    { type: 'note', text: rules.length > 0 ? say('overruled.hint', { count: reviews }) : say('overruled.none') },
    ...paged(view, rules, ({ book, id, title, ...counts }) =>
      listRow(`${id} ${inLanguage(title, language)}`, say('overruled.count', counts), [book], []),
    ),
  ];
}
