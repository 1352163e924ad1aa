import { signInCard } from '../../../cards/links.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { LINK_MINUTES } from '../../store/sign-ins.ts';
import { sendLink, signInLink } from '../sign-in.ts';
import type { Actions } from './click.ts';

const PATH = /^\/[\w/?=-]{0,200}$/;

export const pageActions: Actions = {
  queued: {
    // The page has opened already. Someone whom it will not know gets the way in.
    async 'page.open'(chat, click) {
      const { person, target, language } = click;
      if (PATH.test(target.id) && !(await chat.store.signIns.isSignedIn(person.id)))
        await sendLink(chat, click, language, target.id);
    },
  },
  clicks: {
    async 'page.link'(chat, { person, language }) {
      const say = speaking(language);
      const { blocks } = signInCard(await signInLink(chat, person.id), LINK_MINUTES, language);
      return { title: say('button.sign_in'), close: say('button.close'), blocks };
    },
  },
  forms: {},
};
