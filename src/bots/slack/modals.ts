import type { ViewResponseAction } from '@slack/bolt';
import { toModal } from '../../../cards/block-kit.ts';
import type { Dialog } from '../../../cards/card.ts';
import { tell } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import { explain } from '../../base/problem.ts';
import { answerNow, mistakeIn } from '../actions/actions.ts';
import { noticePanel } from '../actions/home.ts';
import { platformOf, type Chat } from '../chat.ts';
import { tellSender } from '../dispatch.ts';
import type { ActionEvent } from '../events.ts';
import type { Click } from './payloads.ts';
import type { Slack } from './platform.ts';

/** A trigger lasts three seconds, so a modal cannot wait for a worker. */
export async function answerClick(chat: Chat, { client }: Slack, { event, trigger, modal }: Click): Promise<void> {
  const show = (dialog: Dialog): Promise<unknown> => {
    const view = toModal(dialog);
    return modal ? client.views.update({ view_id: modal, view }) : client.views.open({ trigger_id: trigger, view });
  };
  try {
    const dialog = await answerNow(chat, event);
    if (dialog) await show(dialog);
  } catch (error) {
    const said = explain(error, chat.log);
    if (event.target.card && !modal) return tellSender(chat, event, said);
    const language = await languageOf(chat, event);
    await show(noticePanel([tell(language, said)], language)).catch((err: unknown) =>
      chat.log.warn({ err }, 'a notice was not shown'),
    );
  }
}

/** A mistake is shown under its field, and the form keeps all that was typed. */
export async function answerForm(chat: Chat, event: ActionEvent): Promise<ViewResponseAction | undefined> {
  try {
    const dialog = await answerNow(chat, event);
    return dialog ? { response_action: 'update', view: toModal(dialog) } : undefined;
  } catch (error) {
    const { field, text } = mistakeIn(event, explain(error, chat.log), await languageOf(chat, event));
    return { response_action: 'errors', errors: { [field]: text } };
  }
}

async function languageOf(chat: Chat, { platform, user }: ActionEvent): Promise<Language> {
  const account = await platformOf(chat, platform)
    .account(user)
    .catch(() => null);
  return account ? chat.people.languageOf(account) : 'en';
}
