import { idFrom } from '../base/hash.ts';
import type { Person } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import { filesOf } from '../domain/contract.ts';
import { entryName } from '../domain/reminder-text.ts';
import { writerCall, type Letter } from '../register/reminders/letter.ts';
import { translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import type { Dialogue, UserMessage } from './dialogue.ts';
import type { Parts } from './flow.ts';

type Deps = Pick<Parts, 'store' | 'router'> & { dialogue: Dialogue };

/**
 * Brings a contract and its amendments into a conversation, and returns the message that has Writer draft the letter.
 * Each file keeps the channel that it came from, so a local channel's contract reaches no cloud model.
 */
export async function letterRequest(
  { store, router, dialogue }: Deps,
  letter: Letter,
  asked: { conversation: UserMessage['conversation']; person: Person; language: Language },
): Promise<Required<Pick<UserMessage, keyof typeof asked | 'text' | 'opening' | 'isLanguageFixed'>>> {
  if (!(await router.isConnected())) throw problem('reminder.no_model');
  const { conversation, person, language } = asked;
  const { contract } = letter;
  const files = filesOf(contract).map(({ document }) => ({ ...document, id: idFrom(contract.id, document.fileId) }));
  for (const file of files) await dialogue.attach(conversation, person.id, file);

  const attached = (await store.conversations.get(conversation.id))?.documents ?? [];
  const refs = files.map((file) => `d${attached.findLastIndex(({ id }) => id === file.id) + 1}`);
  const text = translatorFor(language)('reminder.drafting', { name: entryName(contract) });
  return { ...asked, text, opening: writerCall(letter, refs, text), isLanguageFixed: true };
}
