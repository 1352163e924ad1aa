import type { Block, Button } from '../../src/domain/card.ts';
import type { ListedModel, ModelLocation, ModelTraits } from '../../src/domain/model.ts';
import { formatNumber, translatorFor } from '../../src/texts/index.ts';
import type { Language } from '../../src/texts/language.ts';
import { formatDollars } from '../costs.ts';
import { listRow, paged, type SettingsView } from './lists.ts';

export interface Regimes {
  regime: ModelLocation;
  /** The operator's settings make it local, whatever an admin says. */
  isFixed: boolean;
  localChannels: string[];
}

export function scoresText({ scores, bestOn }: ListedModel, language: Language): string {
  const each = Object.entries(scores).map(
    ([axis, score]) =>
      `${bestOn.some((one) => one === axis) ? '★\u00a0' : ''}${axis}\u00a0${formatNumber(score, language)}`,
  );
  return each.join(' · ') || translatorFor(language)('models.unmeasured');
}

export function traitsOf({ kind, context, concurrency, price }: ModelTraits, language: Language): string[] {
  const say = translatorFor(language);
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

export function modelBlocks(
  view: SettingsView,
  models: ListedModel[],
  { regime, isFixed, localChannels }: Regimes,
): Block[] {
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
    ...listRow(
      say('regime.title'),
      say(`regime.${regime}`),
      [say(isFixed ? 'regime.fixed' : 'regime.channels')],
      change,
    ),
    ...paged(view, [...models, ...localChannels], (item) =>
      typeof item === 'string'
        ? listRow(item, say('regime.local'), [], [toCloud(`models/${item}`)])
        : listRow(item.name, scoresText(item, language), traitsOf(item, language), []),
    ),
  ];
}
