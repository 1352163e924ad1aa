import { digestCards } from '../../cards/digest.ts';
import { reminderCard } from '../../cards/reminder.ts';
import { noticeCard, type Card } from '../domain/card.ts';
import { dayOf } from '../domain/days.ts';
import type { Content } from '../domain/delivery.ts';
import { mayChange } from '../register/access.ts';
import { digestContents, digestScopesOf } from '../register/reminders/digest.ts';
import { isCurrent } from '../register/reminders/due.ts';
import { scheduleOf } from '../register/terms/schedule.ts';
import { translatorFor } from '../texts/index.ts';
import type { DeliveryPass } from './delivery-pass.ts';
import { userOf } from './draw-contract.ts';

type ReminderContent = Extract<Content, { type: 'reminder' }>;

export async function drawReminder(pass: DeliveryPass, content: ReminderContent): Promise<void> {
  await pass.show([{ key: 'card', card: await cardOf(pass, content), isProgress: false }]);
}

/** A card follows its entry, so it stops showing the entry to someone who no longer answers for it. */
async function cardOf(pass: DeliveryPass, content: ReminderContent): Promise<Card> {
  const { store, site } = pass.deps;
  const { id, subject, language } = pass.delivery;
  const say = translatorFor(language);
  const [contract, reminder] = await Promise.all([store.contracts.get(subject), store.reminders.get(content.reminder)]);
  const sending = reminder?.sent[content.sending];
  if (!contract || !reminder || !sending) return noticeCard(say('reminder.removed'));
  const reader = await userOf(pass);
  if (!reader || !mayChange(reader, contract)) return noticeCard(say('reminder.not_yours'));

  const today = dayOf(new Date());
  const view = {
    reminder,
    sending,
    contract,
    schedule: scheduleOf(contract.terms, reminder.deadline?.day ?? today),
    isCurrent: isCurrent(reminder, contract, today),
  };
  return reminderCard(id, view, site, language);
}

/** A role's entries are listed only while whoever asked for them still holds that role. */
export async function drawDigest(pass: DeliveryPass, content: Extract<Content, { type: 'digest' }>): Promise<void> {
  const channel = { ...pass.delivery, place: content.channel };
  const asker = await userOf(pass);
  const scope = digestScopesOf(asker ?? { roles: [] }).includes(content.scope) ? content.scope : 'channel';
  const contents = await digestContents(pass.deps.store, channel, scope, content.on);
  await pass.moveIfOutsidersPresent();
  const view = { ...contents, isNarrowed: scope !== content.scope };
  await pass.show(digestCards(channel.id, view, pass.deps.site, channel.language));
}
