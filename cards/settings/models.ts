import type { Language } from '../../src/base/language.ts';
import type { Axis, Kind, Traits } from '../../src/router/model.ts';
import type { Block, Button } from '../card.ts';
import { formatDollars } from '../spending.ts';
import { formatNumber, speaking } from '../texts/index.ts';
import { paged, row, type View } from './lists.ts';

export interface Listed extends Traits {
  /** The axes on which it is the first choice. */
  bestOn: Axis[];
}

export interface Regimes {
  regime: Kind;
  /** The operator's settings make it local, whatever an admin says. */
  isFixed: boolean;
  localChannels: string[];
}

export function scoresText({ scores, bestOn }: Listed, language: Language): string {
  const each = Object.entries(scores).map(
    ([axis, score]) =>
      `${bestOn.some((one) => one === axis) ? '★\u00a0' : ''}${axis}\u00a0${formatNumber(score, language)}`,
  );
  return each.join(' · ') || speaking(language)('models.unmeasured');
}

export function traitsOf({ kind, context, concurrency, price }: Traits, language: Language): string[] {
  const say = speaking(language);
  const prices = price && {
    input: formatDollars(price.input, language),
    output: formatDollars(price.output, language),
  };
  return [
    say(`kind.${kind}`),
    say('models.context', { tokens: formatNumber(context, language) }),
    say('models.concurrency', { count: concurrency }),
    ...(prices ? [say('models.price', prices)] : []),
  ];
}

export function modelBlocks(view: View, models: Listed[], { regime, isFixed, localChannels }: Regimes): Block[] {
  const { say, language } = view;
  const toCloud = (id: string): Button => ({
    action: 'regime.cloud',
    label: say('button.regime_cloud'),
    target: { id },
    confirm: { text: say('regime.confirm'), cancel: say('button.cancel') },
  });
  const toLocal: Button = { action: 'regime.local', label: say('button.regime_local'), target: { id: 'models' } };
  const change = isFixed ? [] : [regime === 'local' ? toCloud('models') : toLocal];
  return [
    { type: 'note', text: `${say('models.hint')} ${say('models.best')}` },
    ...row(say('regime.title'), say(`regime.${regime}`), [say(isFixed ? 'regime.fixed' : 'regime.channels')], change),
    ...paged(view, [...models, ...localChannels], (item) =>
      typeof item === 'string'
        ? row(item, say('regime.local'), [], [toCloud(`models/${item}`)])
        : row(item.name, scoresText(item, language), traitsOf(item, language), []),
    ),
  ];
}
