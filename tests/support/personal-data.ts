import { BSON } from 'mongodb';
import { operatorNamed, type Person } from '../../src/base/person.ts';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';
import { calling, delegating, finding } from './model.ts';
import { eventually } from './nemo.ts';
import { register } from './signed-contracts.ts';

export const OPERATOR = operatorNamed('ops');
const RULES =
  'rules:\n  - id: CAP\n    requirement: Liability is capped.\n    severity: high\n    wording: It is capped at the fees.';
export const contractWith = (name: string) => ({
  name: 'contract.txt',
  bytes: Buffer.from(`1. Liability\n\n1.1 The consultant, ${name}, is not liable for any loss.`),
});

/** It repeats what it is told, through a sub-agent and into a file, so that a word spreads as far as it can. */
export function echoing(asked) {
  if (asked.step !== 'chat') return finding({ CAP: { words: 'not liable' }, 'GR-001': { words: 'not liable' } })(asked);
  if (asked.results.length > 0 || asked.tools.length === 0) return `Noted: ${asked.said}`;
  return asked.said.startsWith('Write')
    ? calling(['fs_write', { path: `note-${asked.said.length}.md`, content: asked.said }])
    : calling(delegating('writer', `Write this down: ${asked.said}`));
}

/** A person's own things of each kind, all of which hold `word`. */
export async function furnish(nemo, person: Person, word: string) {
  const owner = `email:${person.email}`;
  const turn = await nemo.ask(`About ${word}`, { person, name: person.id, files: [contractWith(word)] });
  const { id } = await nemo.review(contractWith(word), { requester: person, rules: RULES });
  await nemo.gate.correct(id, 1, OPERATOR, { rule: 'CAP', reason: 'There is no cap.' });
  await nemo.gate.validate(id, 2, OPERATOR, 'negotiate');
  const waiting = await nemo.review(contractWith(word), { requester: person, rules: RULES });
  await register(nemo, contractWith(word), { requester: person, review: id });
  await nemo.knowledge.sweep();
  const { passages } = parseBundledText(`A memo on ${word} and the rest of the team.`, 'en');
  await nemo.knowledge.add(owner, { name: 'memo.txt', sha256: word, addedBy: owner }, passages);
  await nemo.store.memories.add({ id: word, owner, text: `Works with ${word}.`, createdAt: new Date() });
  await nemo.store.grants.set({ holder: person.email, role: 'hr' }, true, OPERATOR.id);
  await eventually(async () => {
    await nemo.knowledge.sweep();
    if (await nemo.db.collection('entries').findOne({ vectors: null })) throw new Error('Not embedded yet.');
  });
  return { turn: turn.id, validated: id, waiting: waiting.id };
}

/** And what the firm as a whole keeps. */
export async function furnishFirm(nemo) {
  await nemo.books.change(OPERATOR, 'house', () => parseRuleBook(RULES));
  await nemo.store.policy.set({ fourEyes: true }, OPERATOR.id);
  await nemo.store.skills.save('instance', {
    name: 'memo',
    description: 'Writes memos.',
    instructions: 'Be brief.',
    files: [],
  });
  await nemo.roster.save(OPERATOR, 'instance', {
    ...(await nemo.roster.find(OPERATOR, 'instance', 'explore')),
    steps: 4,
  });
  await nemo.store.tokens.create('erp', ['lawyer']);
}

/** Every record, by collection. */
export async function dump(db) {
  const all = (await db.collections()).map(async (one) => [
    one.collectionName,
    await one.find().sort({ _id: 1 }).toArray(),
  ]);
  return Object.fromEntries((await Promise.all(all)).filter(([, records]) => records.length > 0));
}

/** The collections whose bytes hold this text, stored files included. */
export async function holding(db, text: string) {
  return Object.entries(await dump(db))
    .filter(([, records]) => records.some((one) => Buffer.from(BSON.serialize(one)).includes(text)))
    .map(([name]) => name)
    .toSorted();
}
