import type { Button, Card, Target } from '../src/domain/card.ts';
import { translatorFor } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';

/** Opens a web page. The address grants nothing, so it may stand in any channel. */
export function pageButton(site: string, path: string, label: string, { card }: Target = {}): Button {
  return { action: 'page.open', label, target: { card, id: path }, url: site + path };
}

/** The link signs its holder in, so this card must only be shown to that one person. */
export function signInCard(url: string, minutes: number, language: Language): Card {
  const say = translatorFor(language);
  const button: Button = { action: 'page.open', label: say('button.open'), target: {}, url, style: 'primary' };
  return withButton(say('link.ready', { minutes }), button);
}

export function uploadCard(site: string, card: string, text: string, language: Language): Card {
  return withButton(text, pageButton(site, `/upload/${card}`, translatorFor(language)('button.upload')));
}

export function downloadCard(site: string, download: string, name: string, language: Language): Card {
  const say = translatorFor(language);
  return withButton(say('file.on_page', { name }), pageButton(site, `/files/${download}`, say('button.fetch')));
}

function withButton(text: string, button: Button): Card {
  return {
    preview: text,
    blocks: [
      { type: 'text', text },
      { type: 'buttons', buttons: [button] },
    ],
  };
}
