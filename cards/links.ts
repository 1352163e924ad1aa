import type { Language } from '../src/base/language.ts';
import type { Button, Card, Target } from './card.ts';
import { speaking } from './texts/index.ts';

/** Opens a web page. The address grants nothing, so it may stand in any channel. */
export function pageButton(site: string, path: string, label: string, { card }: Target = {}): Button {
  return { action: 'page.open', label, target: { card, id: path }, url: site + path };
}

/** Only ever for one person's eyes. */
export function signInCard(url: string, minutes: number, language: Language): Card {
  const say = speaking(language);
  const button: Button = { action: 'page.open', label: say('button.open'), target: {}, url, style: 'primary' };
  return withButton(say('link.ready', { minutes }), button);
}

export function uploadCard(site: string, card: string, text: string, language: Language): Card {
  return withButton(text, pageButton(site, `/upload/${card}`, speaking(language)('button.upload')));
}

export function downloadCard(site: string, handout: string, name: string, language: Language): Card {
  const say = speaking(language);
  return withButton(say('file.on_page', { name }), pageButton(site, `/files/${handout}`, say('button.fetch')));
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
