import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Language } from '../base/language.ts';
import { problem } from '../base/problem.ts';
import type { File } from '../documents/parse.ts';
import type { Reading } from '../documents/passage.ts';
import type { Store } from '../store/store.ts';
import type { Dialogue, Utterance } from './dialogue.ts';
import { NAMED } from './view.ts';

export const ConversationName = z.string().regex(/^[\w.:-]{1,100}$/, 'must be 1 to 100 letters, digits or dashes');

interface Request extends Pick<Utterance, 'person' | 'text' | 'agentMode' | 'agent' | 'lane'> {
  name: string;
  files: (File & { reading: Reading })[];
  language?: Language | undefined;
  fallback: Language;
}

/** Speaks in a conversation that a program or a command has named. It belongs to whoever used the name first. */
export async function sayIn(
  { store, dialogue }: { store: Store; dialogue: Dialogue },
  { name, files, language, fallback, ...said }: Request,
): Promise<string> {
  const conversation = { id: NAMED + name, channel: null };
  const { owner } = await store.conversations.open({ ...conversation, owner: said.person.id });
  if (owner !== said.person.id) throw problem('turn.not_found');
  for (const { reading, ...file } of files) {
    const document = { ...(await store.documents.save(file, reading)), id: randomUUID() };
    await dialogue.attach(conversation, owner, document);
  }
  return (await dialogue.say({ ...said, conversation, language: language ?? fallback, isLanguageFixed: !!language }))
    .id;
}
